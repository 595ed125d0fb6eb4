"""This package has the state that all scenes share, and the interface that each scene has."""
