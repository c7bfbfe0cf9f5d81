// Joined to the end of the program's script.
globalThis.fieldwalkState = () => JSON.parse(UTF8ToString(_fieldwalk_report()));
