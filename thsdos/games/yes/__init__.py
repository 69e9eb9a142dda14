"""YES: five dice, two players, six games at once."""
