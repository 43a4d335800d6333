"""Document shells, page styles, lab templates and text catalogues."""
