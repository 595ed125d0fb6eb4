"""The state that all scenes share, and the interface that each scene offers."""
