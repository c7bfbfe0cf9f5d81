// Joined to the end of the program's script, which runs in the studio's worker.
globalThis.fieldwalkState = () => JSON.parse(UTF8ToString(_fieldwalk_report()));
globalThis.fieldwalkContext = () => GLctx;
