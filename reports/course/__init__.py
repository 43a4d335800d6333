"""An instructor's course: generating variants, issuing them, and making the handouts."""
