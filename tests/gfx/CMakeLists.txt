recess_test(gfx LIBRARIES recess_gfx recess_input)
