import pygame
import zxingcpp


def scan(surface):
    """The text of each QR code on a surface, as a phone's camera would read it."""
    green = pygame.image.tobytes(surface, "RGB")[1::3]
    grey = memoryview(green).cast("B", (surface.height, surface.width))
    return [code.text for code in zxingcpp.read_barcodes(grey, formats=zxingcpp.QRCode)]
