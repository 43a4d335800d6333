"""From a variant to one HTML body that every writer takes."""
