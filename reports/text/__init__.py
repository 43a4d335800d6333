"""Numbers and sentences in the language of a document."""
