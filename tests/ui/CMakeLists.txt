recess_test(ui LIBRARIES recess_ui)
