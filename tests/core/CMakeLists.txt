recess_test(core LIBRARIES recess_core)
