recess_test(voice LIBRARIES recess_voice)
