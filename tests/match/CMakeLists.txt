recess_test(match LIBRARIES recess_catalog recess_match)
