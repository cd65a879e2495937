recess_module(catalog PUBLIC recess_core PRIVATE recess_hoops_bots)
