recess_test(replay LIBRARIES recess::replay)
