recess_test(hub_api LIBRARIES recess_hub_api)
