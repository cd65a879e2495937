recess_module(floe_rules PUBLIC recess_core)
