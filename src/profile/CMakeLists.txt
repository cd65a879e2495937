recess_module(profile PUBLIC recess_core recess_sql)
