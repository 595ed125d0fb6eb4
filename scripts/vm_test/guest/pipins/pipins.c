// SPDX-License-Identifier: MIT
/*
 * A Raspberry Pi's pin header for a virtual machine, because Debian's kernel has no gpio-sim.
 * The kernel's own gpiolib and character device sit on top of it. An input reads high only while
 * it is pulled up and not grounded.
 *
 *   echo "17 1" >/sys/module/pipins/parameters/ground   closes the contact on GPIO17
 *   cat /sys/module/pipins/parameters/lit               gives the pins driven high, as a bit mask
 *
 * With pipins.model=5 it is a Pi 5 whose header is chip 11. Otherwise it is a Pi 4, with chip 0.
 */
#include <linux/gpio/driver.h>
#include <linux/irq.h>
#include <linux/module.h>
#include <linux/pinctrl/pinconf-generic.h>
#include <linux/platform_device.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

#define PINS 54
#define OTHER_CHIPS 11

static int model = 4;
module_param(model, int, 0444);

/* Each has one bit for each pin. */
static unsigned long grounded, outputs, high, pulled_up, watched;
static struct gpio_chip header, others[OTHER_CHIPS];

static int read_pin(struct gpio_chip *chip, unsigned int pin)
{
	bool fixed_pull_up = pin == 2 || pin == 3;

	if (test_bit(pin, &outputs))
		return test_bit(pin, &high);
	return !test_bit(pin, &grounded) && (fixed_pull_up || test_bit(pin, &pulled_up));
}

static void write_pin(struct gpio_chip *chip, unsigned int pin, int level)
{
	assign_bit(pin, &high, level);
}

static int make_input(struct gpio_chip *chip, unsigned int pin)
{
	clear_bit(pin, &outputs);
	return 0;
}

static int make_output(struct gpio_chip *chip, unsigned int pin, int level)
{
	write_pin(chip, pin, level);
	set_bit(pin, &outputs);
	return 0;
}

static int direction(struct gpio_chip *chip, unsigned int pin)
{
	return test_bit(pin, &outputs) ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int set_pull(struct gpio_chip *chip, unsigned int pin, unsigned long config)
{
	enum pin_config_param wanted = pinconf_to_config_param(config);

	if (wanted != PIN_CONFIG_BIAS_PULL_UP && wanted != PIN_CONFIG_BIAS_PULL_DOWN &&
	    wanted != PIN_CONFIG_BIAS_DISABLE)
		return -ENOTSUPP;
	assign_bit(pin, &pulled_up, wanted == PIN_CONFIG_BIAS_PULL_UP);
	return 0;
}

static void stop_watching(struct irq_data *irq)
{
	clear_bit(irq->hwirq, &watched);
	gpiochip_disable_irq(&header, irq->hwirq);
}

static void watch(struct irq_data *irq)
{
	gpiochip_enable_irq(&header, irq->hwirq);
	set_bit(irq->hwirq, &watched);
}

static int accept_any_edge(struct irq_data *irq, unsigned int type)
{
	return 0;
}

static const struct irq_chip interrupts = {
	.name = "pipins",
	.irq_mask = stop_watching,
	.irq_unmask = watch,
	.irq_set_type = accept_any_edge,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static int ground(const char *text, const struct kernel_param *parameter)
{
	unsigned int pin, closed;
	int before;

	if (sscanf(text, "%u %u", &pin, &closed) != 2 || pin >= PINS)
		return -EINVAL;
	before = read_pin(&header, pin);
	assign_bit(pin, &grounded, closed);
	if (read_pin(&header, pin) != before && test_bit(pin, &watched))
		generic_handle_domain_irq_safe(header.irq.domain, pin);
	return 0;
}
module_param_call(ground, ground, NULL, NULL, 0200);

static int lit(char *text, const struct kernel_param *parameter)
{
	return sprintf(text, "%lu\n", outputs & high);
}
module_param_call(lit, NULL, lit, NULL, 0444);

static int show_model(struct seq_file *file, void *unused)
{
	seq_printf(file, "Raspberry Pi %d Model B", model);
	return 0;
}

static int show_revision(struct seq_file *file, void *unused)
{
	__be32 revision = cpu_to_be32(model == 5 ? 0xd04170 : 0xc03114);

	return seq_write(file, &revision, sizeof(revision));
}

static int add_chip(struct gpio_chip *chip, const char *label)
{
	struct platform_device *device =
		platform_device_register_simple("pipins", PLATFORM_DEVID_AUTO, NULL, 0);

	if (IS_ERR(device))
		return PTR_ERR(device);
	chip->label = label;
	chip->parent = &device->dev;
	chip->owner = THIS_MODULE;
	chip->base = -1;
	chip->ngpio = PINS;
	return gpiochip_add_data(chip, NULL);
}

static int __init start(void)
{
	struct proc_dir_entry *tree = proc_mkdir("device-tree", NULL);
	int number, error;

	proc_create_single("model", 0444, tree, show_model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), show_revision);
	for (number = 0; model == 5 && number < OTHER_CHIPS; number++) {
		error = add_chip(&others[number], "not-the-header");
		if (error)
			return error;
	}
	header.get = read_pin;
	header.set = write_pin;
	header.direction_input = make_input;
	header.direction_output = make_output;
	header.get_direction = direction;
	header.set_config = set_pull;
	header.irq.handler = handle_simple_irq;
	gpio_irq_chip_set_chip(&header.irq, &interrupts);
	return add_chip(&header, model == 5 ? "pinctrl-rp1" : "pinctrl-bcm2711");
}
module_init(start);

MODULE_DESCRIPTION("A pretend Raspberry Pi pin header");
MODULE_LICENSE("Dual MIT/GPL");
