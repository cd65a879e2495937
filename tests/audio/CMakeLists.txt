recess_test(audio LIBRARIES recess_audio)
