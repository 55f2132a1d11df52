// Generated from the catalog by `svc generate`. Do not edit.
export interface paths {
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The server is up. */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scopes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every scope, with its tools and roles. */
        get: operations["getScopes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document. */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/crm_create_client": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a client.
         * @description Add a client. It contacts nobody.
         */
        post: operations["crm_create_client"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/crm_get_client": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get one client.
         * @description Get one client.
         */
        post: operations["crm_get_client"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/crm_list_clients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the workspace's clients in stable id order.
         * @description List the workspace's clients in stable id order.
         */
        post: operations["crm_list_clients"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/crm_update_client": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a client.
         * @description Change a client. Fields that are left out keep their value.
         */
        post: operations["crm_update_client"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/receipt_list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the receipts of the workspace's calls, newest first.
         * @description List the receipts of the workspace's calls, newest first. Refused and failed calls have one too.
         */
        post: operations["receipt_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/result_read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read the whole of an answer that was cut.
         * @description Read the whole of an answer that was cut. Start at offset 0, follow `next_offset` until it is null, and join the slices: they are that answer's `data` as JSON text. It works for 24 hours, for the member who made the call, with a credential that could still make it.
         */
        post: operations["result_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/whoami": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show who the credential acts as, in which workspace, and with which scopes and modules.
         * @description Show who the credential acts as, in which workspace, and with which scopes and modules.
         */
        post: operations["whoami"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Client: {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["Details"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        ClientStatus: "active" | "prospect" | "inactive" | "archived";
        /** @description Free-form facts. The clamp leaves them out whole rather than shorten them. */
        Details: {
            [key: string]: unknown;
        };
        /** @description Free-form facts. The clamp leaves them out whole rather than shorten them. */
        DetailsInput: {
            [key: string]: unknown;
        };
        /**
         * @description How a call came in.
         * @enum {string}
         */
        Door: "api" | "first_party" | "mcp" | "agent" | "console" | "operator";
        /**
         * @description `refused` is a 403. `failed` is any error from the tool itself.
         * @enum {string}
         */
        Outcome: "ok" | "approval_required" | "refused" | "failed";
        /** @enum {string} */
        Plan: "starter" | "pro" | "max" | "ultra" | "team" | "enterprise";
        /** @enum {string} */
        Role: "owner" | "admin" | "member" | "viewer";
        /** @enum {string} */
        Seat: "standard" | "team_plus";
        StoredReceipt: {
            /** Format: uuid */
            id: string;
            tool: string;
            /** @enum {string} */
            risk: "R0" | "R1" | "R2" | "R3";
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            request_id: string;
            /**
             * Format: uuid
             * @description Who called. Null for the operator.
             */
            member_id: string | null;
            /** Format: uuid */
            key_id: string | null;
            door: components["schemas"]["Door"];
            /** @description SHA-256 of the input as JSON with sorted keys. Null for a call refused before its body was read. */
            input_hash: string | null;
            outcome: components["schemas"]["Outcome"];
            error_code: string | null;
        };
        WorkspaceSummary: {
            /** @description The workspace's public reference. */
            org: string;
            name: string;
            plan: components["schemas"]["Plan"];
        };
        /** @description Proof of one call. It is stored before the answer leaves. */
        Receipt: {
            /** Format: uuid */
            id: string;
            tool: string;
            /** @enum {string} */
            risk: "R0" | "R1" | "R2" | "R3";
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            request_id: string;
        };
        Meta: {
            /** @constant */
            contract: "svc.machine-read.v1";
            tool: string;
            /** @description Rows were dropped or something was cut. */
            truncated: boolean;
            /** @description The envelope's length before the clamp. */
            original_chars: number;
        };
        Error: {
            error: {
                /** @description What a program branches on. */
                code: string;
                /** @description What went wrong and what to do, for a person. */
                message: string;
            };
        };
    };
    responses: {
        /**
         * @description `INVALID_JSON`: The body is not a JSON object.
         *
         *     `INVALID_FIELD`: A field is missing, of the wrong type or out of range, or a cursor is bad.
         *
         *     `UNKNOWN_FIELD`: The body has a field that the tool does not declare.
         */
        Error400: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `UNAUTHENTICATED`: The token is absent or does not work. The answer never says why. */
        Error401: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `API_KEYS_NOT_ON_PLAN`: The workspace's plan has no API keys. */
        Error402: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /**
         * @description `SCOPE_REQUIRED`: The key lacks the tool's scope. Nothing ran.
         *
         *     `FORBIDDEN`: The member's role or module access does not allow it. Nothing ran.
         */
        Error403: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `NOT_FOUND`: No such route, tool or record exists in this workspace. */
        Error404: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `IDEMPOTENCY_CONFLICT`: The Idempotency-Key was used for a different request. */
        Error409: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `PAYLOAD_TOO_LARGE`: The body is over 4 MiB, or is nested more than 64 levels deep. */
        Error413: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `RATE_LIMITED`: The key is over its requests a minute. Retry with exponential backoff and jitter. */
        Error429: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `INTERNAL`: The server failed. Its log has the cause, under the request id. */
        Error500: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description `UNAVAILABLE`: The database is down or busy. Retry with the same Idempotency-Key. */
        Error503: {
            headers: {
                "x-svc-request-id": components["headers"]["RequestId"];
                "x-svc-api-version": components["headers"]["ApiVersion"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: {
        /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: {
        /** @description Names this request in the server's log and on its receipt. */
        RequestId: string;
        /** @description The version of this contract. */
        ApiVersion: string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server is up. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                    };
                };
            };
            /** @description The request is not valid HTTP. */
            "4XX": {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getScopes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every scope, with its tools and roles. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        scopes: {
                            scope: string;
                            description: string;
                            tools: string[];
                            /** @description Who may be granted it. */
                            roles: ("owner" | "admin" | "member" | "viewer")[];
                        }[];
                    };
                };
            };
            /** @description The request is not valid HTTP. */
            "4XX": {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getOpenApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description This document. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The request is not valid HTTP. */
            "4XX": {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    crm_create_client: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @default active */
                    status?: components["schemas"]["ClientStatus"];
                    details?: components["schemas"]["DetailsInput"];
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            client: components["schemas"]["Client"];
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    crm_get_client: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    clientId: string;
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            client: components["schemas"]["Client"];
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    crm_list_clients: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Continue after the client with this id. */
                    afterId?: string;
                    status?: components["schemas"]["ClientStatus"];
                    /** @description Text that the name holds, in any letter case. */
                    search?: string;
                    /**
                     * @description The most rows to return.
                     * @default 50
                     */
                    limit?: number;
                    /** @description The `next_cursor` of the page before. */
                    cursor?: string;
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            clients: components["schemas"]["Client"][];
                            /** @description The `cursor` of the next page, or null at the end. */
                            next_cursor: string | null;
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    crm_update_client: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    clientId: string;
                    name?: string;
                    status?: components["schemas"]["ClientStatus"];
                    /** @description Replaces all of the client's details. */
                    details?: components["schemas"]["DetailsInput"];
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            client: components["schemas"]["Client"];
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    receipt_list: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Only calls of this tool. */
                    tool?: string;
                    outcome?: components["schemas"]["Outcome"];
                    door?: components["schemas"]["Door"];
                    /** @description Only calls made with this key. */
                    key_id?: string;
                    /** @description Only this member's calls. */
                    member_id?: string;
                    /** @description The `x-svc-request-id` of one call. */
                    request_id?: string;
                    /**
                     * Format: date-time
                     * @description Only calls at or after this time.
                     */
                    since?: string;
                    /**
                     * Format: date-time
                     * @description Only calls before this time.
                     */
                    until?: string;
                    /**
                     * @description The most rows to return.
                     * @default 50
                     */
                    limit?: number;
                    /** @description The `next_cursor` of the page before. */
                    cursor?: string;
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            receipts: components["schemas"]["StoredReceipt"][];
                            /** @description The `cursor` of the next page, or null at the end. */
                            next_cursor: string | null;
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    result_read: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The `data.continuation` of the answer that was cut. */
                    continuation: string;
                    /**
                     * @description The `next_offset` of the slice before.
                     * @default 0
                     */
                    offset?: number;
                };
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            text: string;
                            next_offset: number | null;
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
    whoami: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, unknown>;
            };
        };
        responses: {
            /** @description The result, with its receipt. */
            200: {
                headers: {
                    "x-svc-request-id": components["headers"]["RequestId"];
                    "x-svc-api-version": components["headers"]["ApiVersion"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                        data: {
                            workspace: components["schemas"]["WorkspaceSummary"];
                            member: {
                                /** Format: uuid */
                                id: string;
                                /** Format: email */
                                email: string;
                                role: components["schemas"]["Role"];
                                seat: components["schemas"]["Seat"];
                                /** @description The modules that the member may use. */
                                modules: string[];
                            };
                            key: {
                                /** Format: uuid */
                                id: string;
                                scopes: string[];
                            } | null;
                            receipt: components["schemas"]["Receipt"];
                            /**
                             * Format: uuid
                             * @description Present when something was cut. `result_read` returns the whole.
                             */
                            continuation?: string;
                        };
                        meta: components["schemas"]["Meta"];
                    };
                };
            };
            400: components["responses"]["Error400"];
            401: components["responses"]["Error401"];
            402: components["responses"]["Error402"];
            403: components["responses"]["Error403"];
            404: components["responses"]["Error404"];
            409: components["responses"]["Error409"];
            413: components["responses"]["Error413"];
            429: components["responses"]["Error429"];
            500: components["responses"]["Error500"];
            503: components["responses"]["Error503"];
        };
    };
}
