recess_test(view LIBRARIES recess_view)
