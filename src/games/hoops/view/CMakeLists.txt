recess_existing(lower recess_hoops_rules recess_view)
recess_module(hoops_view PUBLIC ${lower})
