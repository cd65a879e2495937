recess_test(physics LIBRARIES recess_physics)
