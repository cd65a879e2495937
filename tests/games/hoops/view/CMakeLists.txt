recess_existing(libraries recess_hoops_view recess_match recess_catalog)
recess_test(hoops_view LIBRARIES ${libraries})
