recess_test(schema LIBRARIES recess::schema)
