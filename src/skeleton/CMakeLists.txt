recess_module(skeleton PUBLIC recess_core)
