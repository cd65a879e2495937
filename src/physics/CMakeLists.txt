recess_module(physics PUBLIC recess_core)
