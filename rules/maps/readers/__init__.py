"""A reader for each format of map file. Each makes a `CompiledMap`, or says what is wrong."""
