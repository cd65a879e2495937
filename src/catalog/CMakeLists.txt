recess_module(catalog PUBLIC recess_core)
recess_list_rules(recess_catalog ${RECESS_GAMES})
