recess_test(profile LIBRARIES recess_profile)
