"""The printer: a queue, a device, a text file or a PDF."""
