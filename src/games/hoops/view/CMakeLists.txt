recess_module(hoops_view PUBLIC recess_hoops_rules recess_view PRIVATE recess_match)

# These use every part of the view. Batched with one, they would make that part's tests link all the others.
set_source_files_properties(match_view.cpp presentation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
