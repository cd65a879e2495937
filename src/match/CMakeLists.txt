recess_module(match PUBLIC recess_core recess::replay)
