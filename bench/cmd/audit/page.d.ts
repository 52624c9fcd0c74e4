declare var audit: object | undefined;
