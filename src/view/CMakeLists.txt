recess_existing(lower recess_skeleton recess_gfx recess_audio recess_input recess_ui)
recess_module(view PUBLIC ${lower})
