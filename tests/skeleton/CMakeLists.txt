recess_test(skeleton LIBRARIES recess_skeleton)
