recess_test(gfx LIBRARIES recess_gfx)
