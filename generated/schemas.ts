// Generated from the catalog by `svc generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ApiKey: {
            /** Format: uuid */
            id: string;
            name: string | null;
            /** Format: uuid */
            member_id: string;
            /** Format: email */
            email: string;
            scopes: string[];
            /** Format: date-time */
            expires_at: string | null;
            /** Format: date-time */
            revoked_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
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
        Member: {
            /** Format: uuid */
            id: string;
            /** Format: email */
            email: string;
            role: components["schemas"]["Role"];
            status: components["schemas"]["MemberStatus"];
            seat: components["schemas"]["Seat"];
            denied_modules: string[];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        MemberStatus: "active" | "inactive";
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
        "crm_create_client:input": {
            name: string;
            /** @default active */
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["DetailsInput"];
        };
        "crm_create_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_get_client:input": {
            clientId: string;
        };
        "crm_get_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_list_clients:input": {
            /** @description Continue after the client with this id. */
            afterId?: string;
            status?: components["schemas"]["ClientStatus"];
            /** @description Text that the name holds, in any letter case. */
            search?: string;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_list_clients:output": {
            clients: components["schemas"]["Client"][];
        };
        "crm_update_client:input": {
            clientId: string;
            name?: string;
            status?: components["schemas"]["ClientStatus"];
            /** @description Replaces all of the client's details. */
            details?: components["schemas"]["DetailsInput"];
        };
        "crm_update_client:output": {
            client: components["schemas"]["Client"];
        };
        "receipt_list:input": {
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
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "receipt_list:output": {
            receipts: components["schemas"]["StoredReceipt"][];
        };
        "result_read:input": {
            /** @description The `data.continuation` of the answer that was cut. */
            continuation: string;
            /**
             * @description The `next_offset` of the slice before.
             * @default 0
             */
            offset: number;
        };
        "result_read:output": {
            text: string;
            next_offset: number | null;
        };
        "whoami:input": Record<string, unknown>;
        "whoami:output": {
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
        };
        "workspace_create:input": {
            name: string;
            /** Format: email */
            owner: string;
            /** @default enterprise */
            plan: components["schemas"]["Plan"];
        };
        "workspace_create:output": {
            /** @description The workspace's public reference. */
            org: string;
            name: string;
            plan: components["schemas"]["Plan"];
        };
        "workspace_key_create:input": {
            /** Format: email */
            email: string;
            /** @description `all` is every scope that the member's role may be granted today. */
            scopes: "all" | string[];
            name?: string;
            /** Format: date-time */
            expires_at?: string;
        };
        "workspace_key_create:output": {
            /** Format: uuid */
            id: string;
            token: string;
        };
        "workspace_key_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "workspace_key_list:output": {
            keys: components["schemas"]["ApiKey"][];
        };
        "workspace_key_revoke:input": {
            /** Format: uuid */
            id: string;
        };
        "workspace_key_revoke:output": {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            revoked_at: string;
        };
        "workspace_member_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "workspace_member_list:output": {
            members: components["schemas"]["Member"][];
        };
        "workspace_member_set:input": {
            /** Format: email */
            email: string;
            /** @description A new member's is `member`. */
            role?: components["schemas"]["Role"];
            status?: components["schemas"]["MemberStatus"];
            seat?: components["schemas"]["Seat"];
            /** @description Replaces the list of modules that the member may not use. */
            denied_modules?: string[];
        };
        "workspace_member_set:output": {
            member: components["schemas"]["Member"];
        };
        "workspace_set:input": {
            name?: string;
            plan?: components["schemas"]["Plan"];
        };
        "workspace_set:output": {
            /** @description The workspace's public reference. */
            org: string;
            name: string;
            plan: components["schemas"]["Plan"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
