from thsdos.commands import thsdos

thsdos()
