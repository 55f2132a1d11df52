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
            role: components["schemas"]["Role"];
            scopes: string[];
            write_mode: components["schemas"]["KeyWriteMode"];
            hourly_cap: components["schemas"]["KeyHourlyCap"];
            /** @description A key does not work while its member is deactivated. */
            is_member_active: boolean;
            /** @description The cards that revoking it would withdraw. */
            waiting_cards: number;
            /** @description The records that count against its cap now. */
            hourly_usage: number;
            /** @description It has used up its cap, or the cap holds one of its writes on a card. */
            is_at_cap: boolean;
            /** Format: date-time */
            expires_at: string | null;
            /** Format: date-time */
            revoked_at: string | null;
            /**
             * Format: date-time
             * @description The time of its latest receipt.
             */
            last_used_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        Approval: {
            /** Format: uuid */
            id: string;
            tool: string;
            state: components["schemas"]["CardState"];
            summary: string;
            /**
             * Format: uri
             * @description Where an owner decides.
             */
            url: string;
            /** @description Whom it reaches outside the workspace. */
            recipients: string[];
            /** @description The recipients that the mail server refused, if it took the mail only for the others. */
            unreached?: string[];
            proposer: {
                /** Format: uuid */
                member_id: string;
                /** Format: email */
                email: string;
                door: components["schemas"]["Door"];
                /** Format: uuid */
                key_id: string | null;
                key_name: string | null;
                /**
                 * Format: uuid
                 * @description The agent's run that filed it.
                 */
                run_id: string | null;
            };
            /**
             * @description For a write, the setting of its key that made it wait.
             * @enum {string}
             */
            held_by?: "write_mode" | "hourly_cap";
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            expires_at: string;
            /** Format: date-time */
            decided_at: string | null;
            /** Format: email */
            decided_by: string | null;
            /** @description Why it was rejected or withdrawn, or approved beforehand. */
            reason: string | null;
            /** @description Why it failed, or why its outcome is unknown. */
            error?: {
                code: string;
                message: string;
            };
            /** @description How an executed card fell short, or why a waiting one is stale. */
            warning?: string;
            /**
             * Format: date-time
             * @description When an owner dismissed its failed, partial or unknown outcome.
             */
            dismissed_at?: string;
            /** Format: email */
            dismissed_by?: string;
            /** @description Why the caller may not read this card. It then has no input, preview, result or reason, and its summary and its error's message tell nothing of it. */
            content_withheld?: string;
            /** @description The frozen input. */
            input?: {
                [key: string]: unknown;
            };
            /** @description What the owner is shown. */
            preview?: components["schemas"]["PreviewPart"][];
            /** @description How many of the changes that an undo's card names are left out, since the caller may not see them. */
            withheld_records?: number;
            /** @description Current facts that bear on a waiting card, such as when the same message was last sent. */
            notes?: {
                label: string;
                text: string;
            }[];
            /** @description The tool's output, once executed. An undo's shows its progress. */
            result?: {
                [key: string]: unknown;
            };
        };
        /** @description Lists leave out the members from `revision_id` on. */
        Artifact: {
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["ArtifactKind"];
            title: string;
            description: string | null;
            category: components["schemas"]["ArtifactCategory"];
            /**
             * Format: uuid
             * @description Null at the root, and in a folder that you may not see.
             */
            parent_folder_id: string | null;
            inheritance_mode: components["schemas"]["InheritanceMode"];
            visibility_label: components["schemas"]["VisibilityLabel"];
            /**
             * Format: uuid
             * @description The member who made it.
             */
            owner_user_id: string;
            /** @description The session, run or import that made it. */
            origin_svc_id: string | null;
            retention_class: components["schemas"]["RetentionClass"];
            /** Format: date-time */
            expires_at: string | null;
            lifecycle_state: components["schemas"]["LifecycleState"];
            /**
             * Format: uuid
             * @description The current revision. A folder or a view has none.
             */
            base_revision_id: string | null;
            file: components["schemas"]["FileFacts"] | null;
            signature: components["schemas"]["ContractSignature"] | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description It rises strictly with every change.
             */
            updated_at: string;
            /** @description Only in a search: plain text around the match. */
            snippet?: string;
            /**
             * Format: uuid
             * @description Only in a search: the subtitle file that a recording's snippet is from.
             */
            transcript_artifact_id?: string;
            /**
             * Format: uuid
             * @description The revision whose content follows.
             */
            revision_id?: string | null;
            payload_schema?: string | null;
            payload_schema_version?: number | null;
            /** @description Null unless the kind is structured. If it is too long it is left out; read the `continuation`. */
            canonical_payload?: components["schemas"]["CanonicalPayload"] | null;
            renditions?: components["schemas"]["ArtifactRendition"][];
            search_text?: components["schemas"]["SearchText"];
        };
        ArtifactAccess: {
            inheritance_mode: components["schemas"]["InheritanceMode"];
            visibility_label: components["schemas"]["VisibilityLabel"];
            /** @description Who sees it. Empty when the whole workspace does. */
            members: components["schemas"]["ArtifactMember"][];
            /** @description Whether you may change who sees it. */
            may_share: boolean;
        };
        /** @description A free label, such as `contract`. It has no bearing on access. */
        ArtifactCategory: string | null;
        /** @enum {string} */
        ArtifactKind: "folder" | "block_document" | "workbook" | "presentation" | "pdf" | "image" | "video" | "audio" | "custom_view" | "form" | "generic_file";
        ArtifactKinds: components["schemas"]["ArtifactKind"][];
        ArtifactMember: {
            /** Format: uuid */
            user_id: string;
            /** Format: email */
            email: string;
        };
        /** @description Read it as a sentence, such as "from is derived_from to". */
        ArtifactRelation: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            from_artifact_id: string;
            relation_type: components["schemas"]["RelationType"];
            /** Format: uuid */
            to_artifact_id: string;
            /** Format: uuid */
            author_user_id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            revoked_at: string | null;
        };
        /** @description An export of one revision. */
        ArtifactRendition: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            revision_id: string;
            format: string;
            /** @description The sheet that a CSV file holds. */
            sheet_id: string | null;
            file: components["schemas"]["FileFacts"];
            /** Format: date-time */
            created_at: string;
        };
        ArtifactRevision: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            artifact_id: string;
            /** @description From 1. */
            number: number;
            /** Format: uuid */
            author_user_id: string;
            /** Format: email */
            author_email: string;
            summary: string | null;
            /** @description The operation that made it. Null for the first. */
            operation_type: string | null;
            /** @enum {string} */
            canonical_mode: "structured" | "file";
            payload_schema: string | null;
            payload_schema_version: number | null;
            /** @description The SHA-256 of the file, or of the payload as JSON with sorted keys and no spaces. */
            content_hash: string;
            file: components["schemas"]["FileFacts"] | null;
            /** Format: date-time */
            created_at: string;
            /** @description Lists leave it out. */
            canonical_payload?: components["schemas"]["CanonicalPayload"] | null;
        };
        /**
         * @description `mine` is what you own, `workspace` what everyone sees, and `all` whatever you see.
         * @enum {string}
         */
        ArtifactScope: "mine" | "workspace" | "all";
        /** @description A line of a PDF with its box, in points from the top-left corner of the page as displayed. Or a paragraph or a cell of an Office file, with the part that holds it. */
        AttachmentText: {
            text: string;
            page?: number;
            x?: number;
            y?: number;
            width?: number;
            height?: number;
            /** @description The file in the package, such as `word/header1.xml`. */
            part?: string;
            /** @enum {string} */
            area?: "body" | "header" | "footer" | "footnote" | "endnote" | "comment" | "slide" | "notes" | "cell";
            slide?: number;
            sheet?: string;
            cell?: string;
            /**
             * @description Of a cell. A formula shows its last result, which no edit matches.
             * @enum {string}
             */
            kind?: "text" | "number" | "boolean" | "error" | "date" | "formula";
            /** @description With `find`, the `occurrence` of its first match in an edit. */
            occurrence?: number;
        };
        Brief: {
            space: components["schemas"]["BriefSpace"];
            /** @description The doctrine that holds for all work, in Markdown. */
            always?: string;
            /** @description Everything else, in Markdown. */
            detail?: string;
            citations?: components["schemas"]["Citations"];
            /**
             * Format: date-time
             * @description When an owner last saved or approved a change. Null until then.
             */
            verified_at: string | null;
            /** @description 0 until the first edit. */
            version: number;
            /** @description Its page in the console. */
            editor_path: string;
        };
        BriefEdit: {
            /** @default business */
            space?: components["schemas"]["BriefSpace"];
            /** @description Each replaces the whole of one section, so send back all the text that is to stay. */
            edits: {
                /** @enum {string} */
                section: "always" | "detail";
                replacementMarkdown: string;
            }[];
            /** @description A list that is given replaces the Brief's. */
            citations?: components["schemas"]["Citations"];
            /** @description The version that was read. If the Brief has moved on, the edit is refused. */
            base_version?: number;
        };
        /** @enum {string} */
        BriefSpace: "business" | "finance" | "growth" | "work" | "clients" | "people" | "legal" | "ops";
        BusinessRecord: {
            /** Format: uuid */
            id: string;
            objectTypeKey: string;
            properties?: components["schemas"]["PropertyValues"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description An entry in the workspace's calendar. */
        CalendarEvent: {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            starts_at: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at: string | null;
            location: string | null;
            description?: string | null;
            status: components["schemas"]["CalendarEventStatus"];
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        CalendarEventStatus: "scheduled" | "cancelled";
        /** @description `title` and the one list that its kind has: `blocks` for svc.block-document.v1, `sheets` for svc.workbook.v1, `slides` for svc.presentation.v1, `fields` for svc.form.v1. The ids in a list are unique. */
        CanonicalPayload: {
            /** @description By default, the Artifact's, and exports then follow a rename. */
            title?: string;
            blocks?: components["schemas"]["DocumentBlock"][];
            sheets?: components["schemas"]["WorkbookSheet"][];
            slides?: components["schemas"]["PresentationSlide"][];
            fields?: components["schemas"]["FormField"][];
        };
        /** @description `title` and the one list that its kind has: `blocks` for svc.block-document.v1, `sheets` for svc.workbook.v1, `slides` for svc.presentation.v1, `fields` for svc.form.v1. The ids in a list are unique. */
        CanonicalPayloadInput: {
            /** @description By default, the Artifact's, and exports then follow a rename. */
            title?: string;
            blocks?: components["schemas"]["DocumentBlockInput"][];
            sheets?: components["schemas"]["WorkbookSheetInput"][];
            slides?: components["schemas"]["PresentationSlideInput"][];
            fields?: components["schemas"]["FormFieldInput"][];
        };
        /**
         * @description A card leaves `pending` as `rejected`, `withdrawn`, `expired` or `approved`. An approved one ends as `executed`, `failed` or `outcome_unknown`, and is `executing` while it acts outward or undoes changes. A `previewed` card was never open.
         * @enum {string}
         */
        CardState: "pending" | "rejected" | "withdrawn" | "expired" | "approved" | "executing" | "executed" | "failed" | "outcome_unknown" | "previewed";
        /** @enum {string} */
        ChangeAction: "created" | "updated" | "deleted";
        /** @description Who made a change. The narrowest id counts, so a run that a key started is the run. */
        ChangeAuthor: {
            /** @description The start of a sentence, such as `Key "Nightly sync"`. */
            words: string;
            /** Format: uuid */
            undo_id?: string;
            /** Format: uuid */
            import_id?: string;
            /** Format: uuid */
            run_id?: string;
            /** Format: uuid */
            key_id?: string;
            /** Format: uuid */
            member_id?: string;
        };
        /** @description What an undo left as it was. */
        ChangeConflict: {
            /** @description The fields that stay, such as `name` or `details.phone`. For a created record, those that were edited. */
            fields: string[];
            reason: string;
        };
        /** @description What the text rests on. The ids are kept as given, and are not looked up. */
        Citations: {
            ontologyObjectIds?: string[];
            svcMemoryIds?: string[];
        };
        /** @description What the text rests on. The ids are kept as given, and are not looked up. */
        CitationsInput: {
            ontologyObjectIds?: string[];
            svcMemoryIds?: string[];
        };
        /** @description A business or person that you work for. */
        Client: {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        ClientStatus: "active" | "prospect" | "inactive" | "archived";
        ContractSignature: {
            /**
             * Format: uuid
             * @description The owner who approved the card.
             */
            signer_user_id: string;
            /** Format: email */
            signer_email: string;
            /** Format: date-time */
            signed_at: string;
            /** Format: uuid */
            revision_id: string;
            content_hash: string;
            /** @description The Artifact's title when it was signed. Older signatures lack it. */
            title?: string;
        };
        /** @description A view is also an Artifact, with the same id. Lists leave out the members from `content_version` on. */
        CustomView: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description The first 300 characters of its prompt. */
            prompt_excerpt: string;
            data_scope: components["schemas"]["ViewDataScope"];
            status: components["schemas"]["ViewStatus"];
            /** @description It cannot be shared until it is first published. */
            locked: boolean;
            placement: components["schemas"]["ViewPlacement"];
            /** @description The latest version, from 1. */
            version: number;
            /** @description Any later version is a draft. */
            published_version: number | null;
            /** Format: uuid */
            owner_user_id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @description The version that the members below describe. */
            content_version?: number;
            origin?: components["schemas"]["ViewOrigin"];
            /** @description Null for a view built from a template. */
            producing_model?: string | null;
            content_hash?: string;
            /** @description Why there is no `content`: this is a draft, and you lack a scope that reads its data, or it names an Artifact that is no longer open to all. */
            content_withheld?: string;
            /** @description A whole HTML document with no script, form, link or request. If it is too long it is left out; read the `continuation`. */
            content?: string;
        };
        CustomViewVersion: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            custom_view_id: string;
            /** @description From 1. */
            number: number;
            origin: components["schemas"]["ViewOrigin"];
            /** @description Null for a version built from a template. */
            producing_model: string | null;
            /** @description The SHA-256 of `content` as UTF-8, in hex. */
            content_hash: string;
            /** Format: uuid */
            author_user_id: string;
            /**
             * Format: date-time
             * @description Null if it never was.
             */
            published_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /** @description A sale that you are working on. It is always in a stage of a pipeline. */
        Deal: {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["DealStatus"];
            /** Format: uuid */
            clientId: string | null;
            /** Format: uuid */
            pipelineId: string;
            /** Format: uuid */
            stageId: string;
            /** @description In the currency's minor unit. */
            value_cents: number | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /**
         * @description The type of the deal's stage, unless the deal is archived.
         * @enum {string}
         */
        DealStatus: "open" | "won" | "lost" | "archived";
        /** @description Free-form facts. The clamp leaves them out whole rather than shorten them. */
        Details: {
            [key: string]: unknown;
        };
        /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
        DetailsChange: {
            [key: string]: unknown;
        } | null;
        /** @description Free-form facts. The clamp leaves them out whole rather than shorten them. */
        DetailsInput: {
            [key: string]: unknown;
        };
        DocumentBlock: {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "heading";
            level: number;
            inlines: components["schemas"]["DocumentInlines"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "paragraph";
            inlines: components["schemas"]["DocumentInlines"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "quote";
            inlines: components["schemas"]["DocumentInlines"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "list";
            ordered?: boolean;
            items: components["schemas"]["DocumentListItem"][];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "table";
            /** @description The headings. */
            columns: components["schemas"]["DocumentCell"][];
            /** @description A row has at most one cell for each column. */
            rows: components["schemas"]["DocumentCell"][][];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "code";
            language?: string | null;
            text: string;
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "divider";
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "page_break";
        };
        DocumentBlockInput: {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "heading";
            level: number;
            inlines: components["schemas"]["DocumentInlinesInput"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "paragraph";
            inlines: components["schemas"]["DocumentInlinesInput"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "quote";
            inlines: components["schemas"]["DocumentInlinesInput"];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "list";
            ordered?: boolean;
            items: components["schemas"]["DocumentListItemInput"][];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "table";
            /** @description The headings. */
            columns: components["schemas"]["DocumentCellInput"][];
            /** @description A row has at most one cell for each column. */
            rows: components["schemas"]["DocumentCellInput"][][];
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "code";
            language?: string | null;
            text: string;
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "divider";
        } | {
            id: components["schemas"]["PayloadPartId"];
            /** @constant */
            type: "page_break";
        };
        /** @description Plain text, a number, or inlines. */
        DocumentCell: (string | number) | components["schemas"]["DocumentInlines"] | {
            inlines: components["schemas"]["DocumentInlines"];
        };
        /** @description Plain text, a number, or inlines. */
        DocumentCellInput: (string | number) | components["schemas"]["DocumentInlinesInput"] | {
            inlines: components["schemas"]["DocumentInlinesInput"];
        };
        DocumentInline: {
            text: string;
            /** @description Exports show `bold`, `italic`, `underline`, `strike` and `code` when true, and `link` when it is an http, https or mailto URL. Other marks are kept. */
            marks?: {
                [key: string]: unknown;
            };
        };
        DocumentInlineInput: {
            text: string;
            /** @description Exports show `bold`, `italic`, `underline`, `strike` and `code` when true, and `link` when it is an http, https or mailto URL. Other marks are kept. */
            marks?: {
                [key: string]: unknown;
            };
        };
        DocumentInlines: components["schemas"]["DocumentInline"][];
        DocumentInlinesInput: components["schemas"]["DocumentInlineInput"][];
        DocumentListItem: {
            inlines: components["schemas"]["DocumentInlines"];
            children?: components["schemas"]["DocumentListItem"][];
        };
        DocumentListItemInput: {
            inlines: components["schemas"]["DocumentInlinesInput"];
            children?: components["schemas"]["DocumentListItemInput"][];
        };
        /**
         * @description How a call came in.
         * @enum {string}
         */
        Door: "api" | "first_party" | "mcp" | "agent" | "console" | "operator";
        FileDownload: {
            /** Format: uuid */
            id: string;
            filename: string;
            content_type: string;
            size_bytes: number;
            sha256: string;
            /**
             * Format: uri
             * @description GET it with no token, within 15 minutes. It is left out for MCP clients and runs.
             */
            url: string;
        };
        FileFacts: {
            filename: string;
            content_type: string;
            size_bytes: number;
            sha256: string;
        };
        FormField: {
            id: components["schemas"]["PayloadPartId"];
            /** @enum {string} */
            type: "text" | "long_text" | "number" | "date" | "email" | "checkbox" | "choice" | "multiple_choice";
            label: string;
            help?: string;
            required?: boolean;
            /** @description For `choice` and `multiple_choice`, which need them. */
            options?: string[];
        };
        FormFieldInput: {
            id: components["schemas"]["PayloadPartId"];
            /** @enum {string} */
            type: "text" | "long_text" | "number" | "date" | "email" | "checkbox" | "choice" | "multiple_choice";
            label: string;
            help?: string;
            required?: boolean;
            /** @description For `choice` and `multiple_choice`, which need them. */
            options?: string[];
        };
        /** @description One file's way into the workspace. A list leaves out `options`, `columns`, `warnings` and `problems`. */
        Import: {
            /** Format: uuid */
            id: string;
            kind: components["schemas"]["ImportKind"];
            /** Format: uuid */
            artifact_id: string;
            /** @description Present if you may not open the file. You then get the state and the counts, but no `options`, `columns`, `warnings` or `problems`, and no cause in `error`. */
            content_withheld?: string;
            /** @description Empty if the content is withheld. */
            filename: string;
            dry_run: boolean;
            status: components["schemas"]["ImportStatus"];
            /** @description Why it failed, and what to do. */
            error: string | null;
            /** @description Present while it waits on this card, because of its key's cap or write mode. It goes on if an owner approves. */
            approval?: {
                /** Format: uuid */
                id: string;
                /**
                 * Format: uri
                 * @description Where an owner decides.
                 */
                url: string;
            };
            /** @description The records that the present step has been through. `total` is 0 while the file is being read. */
            progress: {
                done: number;
                total: number;
            };
            counts: components["schemas"]["ImportCounts"];
            /** @description The skipped rows by their sort, such as `credit_notes`. */
            skipped?: components["schemas"]["ImportCountsByName"];
            /** @description What rows named and was not there: `clients`, `pipelines`, `stages` and `lead_runs`. */
            also_created?: components["schemas"]["ImportCountsByName"];
            options?: components["schemas"]["ImportOptions"];
            columns?: components["schemas"]["ImportColumn"][];
            warnings?: string[];
            problems?: components["schemas"]["ImportProblems"];
            /** @description In a dry run's report. */
            changes?: components["schemas"]["ImportChanges"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        ImportAnswer: {
            import: components["schemas"]["Import"];
        };
        /** @description A stored record that a row would change. */
        ImportChange: {
            line: number;
            /** Format: uuid */
            id: string;
            /** @description The record's name as it is stored. */
            name: string | null;
            fields: {
                /** @description Such as `status` or `details.phone`. */
                field: string;
                /** @description As text: an amount in its main unit, and a link as a name. */
                before: string | null;
                after: string | null;
            }[];
        };
        /** @description The first 200. Only a caller who may read these records gets them. */
        ImportChanges: components["schemas"]["ImportChange"][];
        ImportColumn: {
            name: string;
            /** @description Null for a column that is left out. */
            field: string | null;
            /** @description Only in a preview. */
            examples?: string[];
        };
        /** @description Each of the file's `rows` counts under one of the others. In a dry run they say what would happen. */
        ImportCounts: {
            rows: number;
            created: number;
            updated: number;
            unchanged: number;
            /** @description Further rows of one record, such as an invoice's line items. */
            merged: number;
            /** @description Rows of another sort, such as supplier bills. */
            skipped: number;
            invalid: number;
        };
        ImportCountsByName: {
            [key: string]: number;
        };
        /** @description A three-letter code, for the rows that name no currency. */
        ImportCurrency: string;
        /** @description Check the file and list what would change, but change nothing. */
        ImportDryRun: boolean;
        ImportExportAnswer: {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        /**
         * @description CSV that no spreadsheet takes for formulas, or one JSON array.
         * @enum {string}
         */
        ImportExportFormat: "csv" | "json";
        ImportField: {
            name: string;
            is_required: boolean;
        };
        /** @description A kind of record, such as `clients`. `import_list_kinds` gives the server's. */
        ImportKind: string;
        /** @description How the file was read. */
        ImportLayout: {
            columns: {
                name: string;
                /** @description What names this column alone in a `map`. */
                key: string;
                /** @description Empty for a column that is left out. */
                fields: string[];
                /** @description The `map` decided it. */
                is_mapped: boolean;
                /** @description The field that would keep it in `details`. */
                detail: string | null;
                examples: string[];
            }[];
            sheet: string | null;
            /** @description A workbook's sheets, or a JSON file's lists. */
            sheets: string[];
            /** @description What comes first in its dates. Empty if no date depends on that. */
            date_orders: ("day" | "month")[];
            decimal_marks: ("." | ",")[];
        };
        /** @description How the file writes numbers and dates, such as en-GB, de or day-first,decimal-comma. Needed only where the file leaves doubt. */
        ImportLocale: string;
        /** @description A field for each column whose header is not understood by itself, such as `{"Firma": "name"}`. Empty text leaves a column out. `import_preview` lists the fields. */
        ImportMap: {
            [key: string]: string;
        };
        /** @description A field for each column whose header is not understood by itself, such as `{"Firma": "name"}`. Empty text leaves a column out. `import_preview` lists the fields. */
        ImportMapInput: {
            [key: string]: string;
        };
        /** @description What it was started with. Send these again, with the `artifact_id`, to carry out a dry run. */
        ImportOptions: {
            objectTypeKey?: string;
            map?: components["schemas"]["ImportMap"];
            locale?: components["schemas"]["ImportLocale"];
            currency?: components["schemas"]["ImportCurrency"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        /** @description Trust the file. A row then updates the record that has its id, whatever else differs, and an old value replaces one that was edited here since. */
        ImportOverwrite: boolean;
        ImportProblem: {
            /** @description The file's line or the sheet's row, from 1. */
            line: number;
            column: string | null;
            reason: string;
        };
        /** @description The first 200. */
        ImportProblems: components["schemas"]["ImportProblem"][];
        /** @description The first records as they would be stored. Only a caller who may read these records gets them. */
        ImportSample: {
            line: number;
            /** @enum {string} */
            outcome: "created" | "updated" | "unchanged";
            fields: {
                field: string;
                /** @description As text: an amount in its main unit, and a link as a name. */
                value: string;
            }[];
        }[];
        /** @description A workbook's sheet. By default the one whose columns fit best. */
        ImportSheet: string;
        /** @description Import the good rows of a file that has bad ones. Otherwise one bad row stops them all. */
        ImportSkipInvalid: boolean;
        /** @enum {string} */
        ImportStatus: "checking" | "importing" | "completed" | "failed";
        /**
         * @description `inherit` has its folder's access, which at the root is the whole workspace's. `restricted` is for its owner and those it is shared with.
         * @enum {string}
         */
        InheritanceMode: "inherit" | "restricted";
        /** @description What a customer is asked to pay. Amounts are in the currency's minor unit. */
        Invoice: {
            /** Format: uuid */
            id: string;
            /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
            invoice_number: string;
            customer_name: string;
            /** Format: email */
            customer_email: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string;
            status: components["schemas"]["InvoiceStatus"];
            /** @description In the currency's minor unit. */
            total_cents: number;
            /** @description In the currency's minor unit. */
            paid_cents: number;
            /** @description The total less what is paid, or 0 for a void invoice. */
            outstanding_cents: number;
            /** Format: date */
            issue_date: string | null;
            /**
             * Format: date
             * @description Without one, the invoice is never overdue.
             */
            due_date: string | null;
            /**
             * Format: date-time
             * @description When a payment first settled it, and `invoice.paid` fired. Null for one that was created as paid.
             */
            first_settled_at: string | null;
            /**
             * Format: date-time
             * @description When it was last mailed.
             */
            last_sent_at: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        InvoiceStatus: "draft" | "sent" | "paid" | "void";
        /** @description The most records that the key may change in any hour. Past it, its writes wait on cards. Null is no cap. */
        KeyHourlyCap: number | null;
        /**
         * @description Whether the key's writes run at once, wait on a card for an owner, or are only described.
         * @enum {string}
         */
        KeyWriteMode: "run" | "card" | "describe";
        /** @description A business that might become a client. */
        Lead: {
            /** Format: uuid */
            id: string;
            name: string;
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email: string | null;
            phone: string | null;
            website: string | null;
            /**
             * Format: uuid
             * @description The Lead Factory run that brought it in. Only a running one takes a new lead.
             */
            run_id: string | null;
            /**
             * Format: uuid
             * @description Null until the lead is moved to a stage.
             */
            pipeline_id: string | null;
            /** Format: uuid */
            stage_id: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A run's leads as they stand now, by the type of their stage. A lead in no stage counts in `total` only. */
        LeadCounts: {
            total: number;
            open: number;
            won: number;
            lost: number;
        };
        /** @description One batch of scored leads. */
        LeadRun: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Where the batch came from. */
            source: string | null;
            status: components["schemas"]["LeadRunStatus"];
            lead_counts: components["schemas"]["LeadCounts"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /**
         * @description Only a running batch takes more leads.
         * @enum {string}
         */
        LeadRunStatus: "running" | "completed" | "failed";
        /** @description How promising the lead is. Higher is better. */
        LeadScore: number;
        /** @enum {string} */
        LifecycleState: "active" | "archived";
        McpCredentials: {
            secret: string;
            /** @description Sends the secret as this header's whole value. Without it, the secret is a bearer token. */
            header?: string;
        };
        McpCredentialsInput: {
            secret: string;
            /** @description Sends the secret as this header's whole value. Without it, the secret is a bearer token. */
            header?: string;
        };
        /**
         * @description What becomes of a call's card. With `card` it waits for an owner, with `run` it is approved at once, and with `preview` it shows the call and sends nothing.
         * @enum {string}
         */
        McpMark: "card" | "run" | "preview";
        McpServer: {
            /** Format: uuid */
            id: string;
            /** @description The `server` of a call. */
            slug: string;
            /** @description Its URL's host. The rest may hold a secret, so only owners see it. */
            host: string;
            sign_in: components["schemas"]["McpSignInState"];
            /**
             * Format: date-time
             * @description When its tools were last read.
             */
            refreshed_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        McpServerSettings: {
            server: components["schemas"]["McpServer"];
            url: string;
            has_credentials: boolean;
            /** @description The header that carries them. Null for a bearer token. */
            header: string | null;
            /** @description Why the last refresh failed, if it did. */
            refresh_error: string | null;
            /**
             * Format: date-time
             * @description Since when calls go to this account.
             */
            signed_in_at: string | null;
            sign_in_options: components["schemas"]["McpSignInOptions"];
        };
        McpSignInOptions: {
            /** @description Of a client that the owner has registered at the service. */
            client_id?: string;
            /** @description Asked for in place of what the server suggests. */
            scope?: string;
            /** @description The service cannot fetch this installation's client metadata document, so a client is registered. */
            is_unreachable?: boolean;
        };
        McpSignInOptionsInput: {
            /** @description Of a client that the owner has registered at the service. */
            client_id?: string;
            /** @description Asked for in place of what the server suggests. */
            scope?: string;
            /** @description The service cannot fetch this installation's client metadata document, so a client is registered. */
            is_unreachable?: boolean;
        };
        /**
         * @description Where a server's OAuth sign-in stands. With `needed`, `lapsed` or `needs_scope`, an owner must sign in on the server's page in the console. A server that takes a secret, or asks for nothing, has `none`.
         * @enum {string}
         */
        McpSignInState: "none" | "needed" | "active" | "lapsed" | "needs_scope";
        McpTool: {
            /** Format: uuid */
            id: string;
            /** @description The server's slug. */
            server: string;
            name: string;
            mark: components["schemas"]["McpMark"];
            /**
             * @description The name, description and schema are the remote server's words.
             * @constant
             */
            untrusted: true;
            description: string;
            /** @description A JSON Schema of the call's `input`. Left out if it is too large to keep. */
            input_schema?: {
                [key: string]: unknown;
            };
        };
        Member: {
            /** Format: uuid */
            id: string;
            /** Format: email */
            email: string;
            role: components["schemas"]["Role"];
            status: components["schemas"]["MemberStatus"];
            seat: components["schemas"]["Seat"];
            denied_modules: string[];
            /**
             * Format: date-time
             * @description When the address was proven after an invitation had been used.
             */
            reclaimed_at?: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        MemberStatus: "active" | "inactive";
        NewLead: {
            name: string;
            /** @default 0 */
            score?: components["schemas"]["LeadScore"];
            /** Format: email */
            email?: string | null;
            phone?: string | null;
            website?: string | null;
            details?: components["schemas"]["Details"];
        };
        NewLeadInput: {
            name: string;
            /** @default 0 */
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email?: string | null;
            phone?: string | null;
            website?: string | null;
            details?: components["schemas"]["DetailsInput"];
        };
        NewStage: {
            name: string;
            /** @default open */
            type?: components["schemas"]["StageType"];
            win_probability?: components["schemas"]["WinProbability"];
        };
        NewStageInput: {
            name: string;
            /** @default open */
            type: components["schemas"]["StageType"];
            win_probability?: components["schemas"]["WinProbability"];
        };
        /** @description A kind of record that the workspace has defined. */
        ObjectType: {
            /** Format: uuid */
            id: string;
            /** @description The `objectTypeKey` of its records. */
            key: string;
            name: string;
            description?: string | null;
            properties?: components["schemas"]["PropertyDefinitions"];
            visible_to?: components["schemas"]["VisibleTo"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description What a replacement of all occurrences changed beyond the matches that it counts, such as a link's address or a string in a formula. */
        OfficeAlsoChanged: components["schemas"]["OfficePlace"][];
        OfficeEditCount: {
            /** @description How often the text occurs in the source. */
            matches: number;
            /** @description How many of those places this edit changed. */
            changed: number;
        };
        /** @description Without `occurrence`, the text goes in at the first match. */
        OfficeInsertion: {
            /** @description The exact text to insert next to, within one paragraph or cell. */
            anchor: string;
            /** @description Plain text, which may hold tabs and line breaks. No space is added. */
            text: string;
            /** @enum {string} */
            position: "before" | "after";
            occurrence?: components["schemas"]["OfficeOccurrence"];
        };
        /** @description Without `occurrence`, the text goes in at the first match. */
        OfficeInsertionInput: {
            /** @description The exact text to insert next to, within one paragraph or cell. */
            anchor: string;
            /** @description Plain text, which may hold tabs and line breaks. No space is added. */
            text: string;
            /** @enum {string} */
            position: "before" | "after";
            occurrence?: components["schemas"]["OfficeOccurrence"];
        };
        /** @description Which match to edit, counted from 1 in reading order, or `all`. */
        OfficeOccurrence: number | "all";
        /** @description The places of one kind that have, or had, a replacement's `find`. */
        OfficePlace: {
            /** @description Its index in `replacements`, from 0. */
            replacement: number;
            /** @enum {string} */
            kind: "text" | "tracked_deletion" | "link" | "field_code" | "bound_data" | "property" | "page_header" | "master" | "formula" | "validation" | "conditional_format" | "filter" | "chart" | "pivot_table" | "comment" | "alternative_text" | "name" | "embedded_file" | "part_name" | "filename" | "other";
            count: number;
            /** @description The first 20 files in the package that hold them, such as `word/header1.xml`. */
            parts: string[];
        };
        /** @description Without `occurrence`, every match is replaced. */
        OfficeReplacement: {
            /** @description The exact text, within one paragraph or cell. */
            find: string;
            /** @description Plain text, which may hold tabs and line breaks. Empty deletes the match. */
            replace: string;
            occurrence?: components["schemas"]["OfficeOccurrence"];
        };
        /** @description Without `occurrence`, every match is replaced. */
        OfficeReplacementInput: {
            /** @description The exact text, within one paragraph or cell. */
            find: string;
            /** @description Plain text, which may hold tabs and line breaks. Empty deletes the match. */
            replace: string;
            occurrence?: components["schemas"]["OfficeOccurrence"];
        };
        /** @description Where the new file still has the old text, from a search of all of it. Check this before you pass the file on. */
        OfficeStillIn: components["schemas"]["OfficePlace"][];
        /** @description The first 100 parts, such as pictures and macros, of which only the raw bytes could be searched. They may still show the old text. */
        OfficeUnreadParts: string[];
        OneApproval: {
            approval: components["schemas"]["Approval"];
        };
        OneArtifact: {
            artifact: components["schemas"]["Artifact"];
        };
        OneBrief: {
            brief: components["schemas"]["Brief"];
        };
        OneRelation: {
            relation: components["schemas"]["ArtifactRelation"];
        };
        OneView: {
            view: components["schemas"]["CustomView"];
        };
        /**
         * @description `described` is a dry run's write. `refused` is a 403. `failed` is any error from the tool itself.
         * @enum {string}
         */
        Outcome: "ok" | "approval_required" | "described" | "refused" | "failed";
        /** @description Which match, from 1 in reading order. By default, `all`. */
        PayloadOccurrence: number | "all";
        /** @description Your own name for it. */
        PayloadPartId: string;
        /** @description Money received against one invoice. */
        Payment: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            invoice_id: string;
            /** @description In the minor unit of the invoice's currency. */
            amount_cents: number;
            /** @description The invoice's currency when the payment was recorded. */
            currency: string;
            status: components["schemas"]["PaymentStatus"];
            /**
             * Format: date
             * @description By default, the day in UTC on which it is recorded.
             */
            payment_date: string;
            /** @description Such as the bank's reference. */
            reference: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /**
         * @description A void payment stays on the books, but counts for nothing.
         * @enum {string}
         */
        PaymentStatus: "recorded" | "void";
        /** @description A form field. Its box is that of the first place where it shows. */
        PdfField: {
            name: string;
            /** @enum {string} */
            type: "text" | "checkbox" | "radio" | "dropdown" | "list" | "button" | "signature" | "unknown";
            value: components["schemas"]["PdfFieldValue"];
            options?: string[];
            read_only?: boolean;
            page: number;
            x: number;
            y: number;
            width: number;
            height: number;
        };
        PdfFieldEntry: {
            /** @description The field's full name. */
            name: string;
            value: components["schemas"]["PdfFieldValue"];
        };
        PdfFieldEntryInput: {
            /** @description The field's full name. */
            name: string;
            value: components["schemas"]["PdfFieldValue"];
        };
        /** @description A string for a text field, a radio group or a dropdown, a boolean for a checkbox, and an array for a list that takes several options. An empty string or array clears the field. */
        PdfFieldValue: string | boolean | string[];
        /** @description A form field, as a person fills it in. */
        PdfFormControl: {
            name: string;
            /** @description The form's own description of the field, or else its name as words. */
            label: string;
            /** @enum {string} */
            type: "text" | "checkbox" | "radio" | "dropdown" | "list" | "button" | "signature" | "unknown";
            value: components["schemas"]["PdfFieldValue"];
            options?: string[];
            page: number;
            is_fillable: boolean;
            read_only?: boolean;
            is_required?: boolean;
            is_multiline?: boolean;
            /** @description Of a dropdown. */
            takes_any_text?: boolean;
            max_length?: number;
        };
        /** @description One line of text in a box, which is in points from the top-left corner of the page as displayed. */
        PdfOverlay: {
            page: number;
            x: number;
            y: number;
            width: number;
            height: number;
            /** @description Text in most scripts, without line breaks. */
            text: string;
            /**
             * @description `replace` first paints the box in the colour of its background.
             * @enum {string}
             */
            mode: "replace" | "overlay";
            /** @description Text that must be inside the box now, spaces aside. */
            expected_text?: string;
            /** @description By default 12, or the size of the replaced text, or as much less as it takes to fit. */
            font_size?: number;
        };
        /** @description One line of text in a box, which is in points from the top-left corner of the page as displayed. */
        PdfOverlayInput: {
            page: number;
            x: number;
            y: number;
            width: number;
            height: number;
            /** @description Text in most scripts, without line breaks. */
            text: string;
            /**
             * @description `replace` first paints the box in the colour of its background.
             * @enum {string}
             */
            mode: "replace" | "overlay";
            /** @description Text that must be inside the box now, spaces aside. */
            expected_text?: string;
            /** @description By default 12, or the size of the replaced text, or as much less as it takes to fit. */
            font_size?: number;
        };
        /** @description A box, in points from the top-left corner of the page as displayed. */
        PdfRedaction: {
            page: number;
            x: number;
            y: number;
            width: number;
            height: number;
            /** @description Text that must be inside the box, spaces aside. It guards against a wrong box. */
            expected_text?: string;
        };
        /** @description A box, in points from the top-left corner of the page as displayed. */
        PdfRedactionInput: {
            page: number;
            x: number;
            y: number;
            width: number;
            height: number;
            /** @description Text that must be inside the box, spaces aside. It guards against a wrong box. */
            expected_text?: string;
        };
        PdfRedactionOutcome: {
            page: number;
            /** @description Not counting spaces, or text in pictures. */
            characters_removed: number;
            /** @description The links, comments and form fields that the box touched. */
            annotations_removed: number;
            /** @description The first 20 pages that still have a line of the removed text, or the `expected_text`. */
            still_on_pages: number[];
            /** @description The other parts of the file that still have it, and the new file's name. */
            still_in: ("metadata" | "outline" | "attachments" | "form_fields" | "annotations" | "other" | "filename")[];
        };
        /** @description A series of stages through which deals and leads move. */
        Pipeline: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description A label for what the pipeline is used for. */
            type: string;
            status: components["schemas"]["PipelineStatus"];
            /** @description True for exactly one pipeline of a workspace. Setting it takes it from the present one. */
            is_default: boolean;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One step of a pipeline. */
        PipelineStage: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            pipelineId: string;
            name: string;
            /** @description Its place among the pipeline's active stages, from 0. The other stages make room. */
            position: number;
            type: components["schemas"]["StageType"];
            win_probability: components["schemas"]["WinProbability"];
            /** @description True for a won or lost stage. */
            is_terminal: boolean;
            status: components["schemas"]["PipelineStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /**
         * @description Nothing can enter an archived pipeline or stage.
         * @enum {string}
         */
        PipelineStatus: "active" | "archived";
        /** @enum {string} */
        Plan: "starter" | "pro" | "max" | "ultra" | "team" | "enterprise";
        PresentationSlide: {
            id: components["schemas"]["PayloadPartId"];
            title?: string;
            subtitle?: string;
            bullets?: string[];
            /** @description For the speaker. */
            notes?: string;
        };
        PresentationSlideInput: {
            id: components["schemas"]["PayloadPartId"];
            title?: string;
            subtitle?: string;
            bullets?: string[];
            /** @description For the speaker. */
            notes?: string;
        };
        PreviewPart: {
            label: string;
            text: string;
            /** @description The text that this replaces. A key is shown it only on an undo's card. */
            before?: string;
        };
        PropertyDefinition: {
            /** @description Its name in a record's `properties`. */
            key: string;
            type: components["schemas"]["PropertyType"];
            /** @description Its name for people. */
            label?: string;
            /**
             * @description Every record must have a value.
             * @default false
             */
            required?: boolean;
            /** @description The values that a `choice` allows. No other type has them. */
            choices?: string[];
        };
        PropertyDefinitionInput: {
            /** @description Its name in a record's `properties`. */
            key: string;
            type: components["schemas"]["PropertyType"];
            /** @description Its name for people. */
            label?: string;
            /**
             * @description Every record must have a value.
             * @default false
             */
            required: boolean;
            /** @description The values that a `choice` allows. No other type has them. */
            choices?: string[];
        };
        PropertyDefinitions: components["schemas"]["PropertyDefinition"][];
        PropertyDefinitionsInput: components["schemas"]["PropertyDefinitionInput"][];
        /** @enum {string} */
        PropertyType: "text" | "number" | "integer" | "boolean" | "date" | "date_time" | "choice";
        /** @description Values by property key, as the object type declares them. */
        PropertyValues: {
            [key: string]: unknown;
        };
        /** @description Values by property key, as the object type declares them. */
        PropertyValuesInput: {
            [key: string]: unknown;
        };
        /** @description Someone who has shown interest. */
        Prospect: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: email */
            email: string | null;
            status: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source: string | null;
            /** @description A meeting is booked. */
            booked: boolean;
            /** @description Someone should get back to them. */
            follow_up: boolean;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        ProspectStats: {
            total: number;
            booked: number;
            follow_up: number;
            by_status: {
                new: number;
                waitlist: number;
                contacted: number;
                qualified: number;
                design_partner: number;
                converted: number;
                lost: number;
            };
            /** @description Largest first. Prospects without a source count under null. */
            by_source: {
                source: string | null;
                count: number;
            }[];
        };
        /** @enum {string} */
        ProspectStatus: "new" | "waitlist" | "contacted" | "qualified" | "design_partner" | "converted" | "lost";
        /** @description A part is absent when the member may not use the module that it counts. */
        Pulse: {
            approvals?: {
                /** @description Pending cards: all of them for an owner, and otherwise the member's own. */
                waiting: number;
            };
            /** @description Sent invoices with something outstanding. */
            invoices?: {
                /** @description Due before today. */
                overdue: number;
                /** @description Due today or on one of the next seven days. */
                due_within_7_days: number;
            };
            /** @description Work items that are neither done nor cancelled. */
            work_items?: {
                /** @description Due before today. */
                overdue: number;
                /** @description Due from today to the end of Sunday. */
                due_this_week: number;
            };
            prospects?: {
                /** @description Added since Monday began, whatever their status. */
                new_this_week: number;
                /** @description Contacted, qualified or a design partner. */
                in_motion: number;
            };
            events?: {
                /** @description Scheduled events that start within 24 hours from now. */
                next_24_hours: number;
            };
        };
        RecordChange: {
            id: string;
            /** @description The kind of record, as `module.noun`. */
            resource: string;
            /** Format: uuid */
            record_id: string;
            /** @description What the record is called now. */
            record_name: string | null;
            action: components["schemas"]["ChangeAction"];
            /** @description The deleted record, or the old values of the fields that changed. Null if it was created or erased. */
            before: {
                [key: string]: unknown;
            } | null;
            /** @description The created record, or the new values of the fields that changed. Null if it was deleted. */
            after: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When its transaction began.
             */
            at: string;
            tool: string | null;
            /** Format: uuid */
            receipt_id: string | null;
            /** Format: uuid */
            member_id: string | null;
            /**
             * Format: email
             * @description Only if the caller may read that address.
             */
            member_email?: string;
            /** Format: uuid */
            key_id: string | null;
            /** @description Only if the caller's member may see that key. */
            key_name?: string;
            /** Format: uuid */
            run_id: string | null;
            /** Format: uuid */
            import_id: string | null;
            /**
             * Format: uuid
             * @description The undo that made this change.
             */
            undo_id: string | null;
            /** @description Whether an undo has taken all of it back. */
            undone: boolean;
            conflict?: components["schemas"]["ChangeConflict"];
        };
        /** @enum {string} */
        RelationType: "derived_from" | "converted_from" | "exported_from" | "template_of" | "instantiated_from" | "source_for" | "published_from" | "supersedes";
        /**
         * @description A `temporary` Artifact is deleted at its `expires_at`.
         * @enum {string}
         */
        RetentionClass: "persistent" | "temporary";
        /** @enum {string} */
        Role: "owner" | "admin" | "member" | "viewer";
        RunBudgets: {
            /** @description The model is not asked again once this much is spent. */
            costCeilingCents?: number;
            /** @description Reads run, and writes and proposals are only described. */
            dryRun?: boolean;
            /** @description How often the model may go on after a call failed or a card did not execute. */
            maxReplans?: number;
        };
        RunBudgetsInput: {
            /** @description The model is not asked again once this much is spent. */
            costCeilingCents?: number;
            /** @description Reads run, and writes and proposals are only described. */
            dryRun?: boolean;
            /** @description How often the model may go on after a call failed or a card did not execute. */
            maxReplans?: number;
        };
        /** @description Present if this is another member's session, and it met an Artifact that you may not see. You then get no goal, result or error message, and events have no `text` or `input`. */
        RunContentWithheld: string;
        RunDetail: {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
            content_withheld?: components["schemas"]["RunContentWithheld"];
            /** @description Empty if the content is withheld. */
            goal: string;
            /** @description The model's last answer, once the run has completed. */
            result: string | null;
            /** @description Why it failed or was cancelled. */
            error: null | {
                code: string;
                message: string;
            };
            /** @description Present while the model's provider is busy or away. The run tries again by itself. */
            waiting_for_model?: {
                /** Format: date-time */
                since: string;
                /** Format: date-time */
                retry_at: string;
                reason: string;
            };
            /**
             * Format: uuid
             * @description Its events are in this session.
             */
            session_id: string;
            /** Format: uuid */
            parent_run_id: string | null;
            child_run_ids: string[];
            /** Format: uuid */
            member_id: string;
            budgets: components["schemas"]["RunBudgets"];
            envelope: components["schemas"]["RunEnvelope"] | null;
            /** @description Its cards and its children's, oldest first. */
            approvals: components["schemas"]["Approval"][];
            /** @description Its children's included. */
            spend: {
                /** @description Cents of model cost. */
                crowns: number;
                steps: number;
                input_tokens: number;
                /** @description Those of the input that the provider's cache served. */
                cached_input_tokens?: number;
                output_tokens: number;
            };
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            finished_at: string | null;
        };
        /**
         * @description Sets how many steps a run may take, and how long each answer may be. It never adds authority.
         * @enum {string}
         */
        RunEffort: "low" | "normal" | "high" | "ultrawork";
        /** @description What one `moonshot` run may do without a further card. */
        RunEnvelope: {
            classes: {
                /** @description A tool's exact name. */
                tool: string;
                /** @description Whom it may reach, as addresses or `server/tool`. Without it, it may reach nobody. */
                audience?: string[];
            }[];
            /** @description A Crown is one cent of model cost. */
            crownsCeiling: number;
            /** Format: date-time */
            windowUntil: string;
            /** @description The server replaces it with its own time. */
            declaredAt?: string;
        };
        /** @description What one `moonshot` run may do without a further card. */
        RunEnvelopeInput: {
            classes: {
                /** @description A tool's exact name. */
                tool: string;
                /** @description Whom it may reach, as addresses or `server/tool`. Without it, it may reach nobody. */
                audience?: string[];
            }[];
            /** @description A Crown is one cent of model cost. */
            crownsCeiling: number;
            /** Format: date-time */
            windowUntil: string;
            /** @description The server replaces it with its own time. */
            declaredAt?: string;
        };
        /** @description One of `queued`, `running`, `awaiting_approval`, `completed`, `failed` and `cancelled`. */
        RunStatus: string;
        RunSummary: {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
        };
        /**
         * @description In a `collaborative` run every write waits on a card. In an `autonomous` one writes run, and proposals wait. In a `moonshot`, an owner approves an envelope first, and proposals inside it execute.
         * @enum {string}
         */
        RunWorkingStyle: "collaborative" | "autonomous" | "moonshot";
        /** @description How much of the current revision search can find. Metadata is always searchable. */
        SearchText: {
            /** @enum {string} */
            status: "pending" | "complete" | "partial" | "unsupported" | "failed";
            /** @description What is missing, and why. */
            reason: string | null;
        };
        /** @enum {string} */
        Seat: "standard" | "team_plus";
        SessionEvent: {
            /** @description From 1, with no gaps. */
            seq: string;
            /** @description `user_message`, `guidance`, `assistant_message` and `child_run` have `text`. `tool_call` has `tool` and `input`. `tool_result` has `tool`, `status`, and `text` for an error. `approval` has `tool`, `approval_id`, the card's summary as `text` and its state as `status`, once when it is filed and once when it has closed. `run_status` has `status`, and `text` for the reason. `model_wait` has `text` for why the model cannot answer yet. More types may come. */
            type: string;
            /** Format: uuid */
            run_id: string;
            /** Format: date-time */
            at: string;
            text?: string;
            status?: string;
            tool?: string;
            input?: unknown;
            /** Format: uuid */
            approval_id?: string;
            /**
             * Format: uri
             * @description Where an owner decides.
             */
            url?: string;
        };
        /** @description Values are shown as they are given. Null and blank mean unknown. */
        Shipment: {
            /** @description Your own name for it, unique in the list. */
            key: string | number;
            status?: components["schemas"]["ShipmentValue"];
            reference?: components["schemas"]["ShipmentValue"];
            carrier?: components["schemas"]["ShipmentValue"];
            tracking_number?: components["schemas"]["ShipmentValue"];
            origin?: components["schemas"]["ShipmentValue"];
            destination?: components["schemas"]["ShipmentValue"];
            eta?: components["schemas"]["ShipmentValue"];
            shipped_at?: components["schemas"]["ShipmentValue"];
            delivered_at?: components["schemas"]["ShipmentValue"];
            updated_at?: components["schemas"]["ShipmentValue"];
            /** @description A number is drawn as a bar from 0 to 100. */
            progress_percent?: components["schemas"]["ShipmentValue"];
        };
        /** @description Values are shown as they are given. Null and blank mean unknown. */
        ShipmentInput: {
            /** @description Your own name for it, unique in the list. */
            key: string | number;
            status?: components["schemas"]["ShipmentValue"];
            reference?: components["schemas"]["ShipmentValue"];
            carrier?: components["schemas"]["ShipmentValue"];
            tracking_number?: components["schemas"]["ShipmentValue"];
            origin?: components["schemas"]["ShipmentValue"];
            destination?: components["schemas"]["ShipmentValue"];
            eta?: components["schemas"]["ShipmentValue"];
            shipped_at?: components["schemas"]["ShipmentValue"];
            delivered_at?: components["schemas"]["ShipmentValue"];
            updated_at?: components["schemas"]["ShipmentValue"];
            /** @description A number is drawn as a bar from 0 to 100. */
            progress_percent?: components["schemas"]["ShipmentValue"];
        };
        ShipmentValue: string | number | null;
        /**
         * @description The status that a deal has while it is in the stage.
         * @enum {string}
         */
        StageType: "open" | "won" | "lost";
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
            /** Format: email */
            member_email: string | null;
            /** Format: uuid */
            key_id: string | null;
            key_name: string | null;
            door: components["schemas"]["Door"];
            /** @description SHA-256 of the input as JSON with sorted keys. Null for a call refused before its body was read. */
            input_hash: string | null;
            /**
             * Format: uuid
             * @description The card that the call filed, read, decided or carried out.
             */
            approval_id?: string;
            /** @description The key that the call created, changed or revoked. */
            subject_key?: {
                /** Format: uuid */
                id: string;
                name: string | null;
            };
            outcome: components["schemas"]["Outcome"];
            error_code: string | null;
        };
        /** @description A change as a person reads it. */
        ToldChange: {
            /** Format: date-time */
            at: string;
            author: components["schemas"]["ChangeAuthor"];
            /** Format: uuid */
            receipt_id: string | null;
            /** Format: uuid */
            record_id: string;
            resource: string;
            /** @description Whether the record exists now. */
            is_there: boolean;
            /** @description The record's page in the console, if it is no resource's. */
            path?: string;
            /** @description Such as `Client "Alder Street Bakery"`. */
            record: string;
            /** @description Such as `edited`. */
            verb: string;
            state: components["schemas"]["UndoState"];
            differences: {
                label: string;
                before?: string;
                after?: string;
            }[];
            /** @description How many are left out. */
            more_differences: number;
            /** @description What the undo in `conflicts_of` left and why. */
            conflict?: string;
        };
        /**
         * @description How much has been taken back. What is `lasting` came from a tool that cannot be undone.
         * @enum {string}
         */
        UndoState: "standing" | "partly_undone" | "undone" | "lasting";
        UploadStatus: {
            /** Format: uuid */
            upload_session_id: string;
            /** @enum {string} */
            phase: "awaiting_upload" | "processing" | "ready" | "failed";
            /**
             * Format: uuid
             * @description Set once it is `ready`.
             */
            artifact_id: string | null;
            /** @description Why it failed. */
            reason: string | null;
        };
        /**
         * @description What a view shows: shipments that you send it, the Artifacts that the whole workspace sees, clients and deals, invoices, or work items.
         * @enum {string}
         */
        ViewDataScope: "shipment_tracking" | "knowledge_overview" | "crm_overview" | "finance_summary" | "project_status";
        /**
         * @description `ai` was written by a model. The others come from the data scope's template: `human` when the view was made, and `remix` when it was refreshed.
         * @enum {string}
         */
        ViewOrigin: "ai" | "human" | "remix";
        /** @enum {string} */
        ViewPlacement: "generated" | "dashboard";
        /** @enum {string} */
        ViewStatus: "draft" | "published" | "archived";
        /**
         * @description Whether one member sees it, several, or the whole workspace.
         * @enum {string}
         */
        VisibilityLabel: "private" | "shared" | "workspace";
        /** @description The roles that see the type and its records. Owners always do. */
        VisibleTo: components["schemas"]["Role"][];
        /** @description An endpoint, and the events that it is sent. */
        Webhook: {
            /** Format: uuid */
            id: string;
            url: string;
            events: string[];
            /** @description Those of `events` that are not sent, because the endpoint's member is inactive or lacks their module. */
            withheld_events: string[];
            status: components["schemas"]["WebhookStatus"];
            disabled_reason: string | null;
            /**
             * Format: date-time
             * @description The first failure since the last success.
             */
            failing_since: string | null;
            /**
             * Format: date-time
             * @description After a rotation, when the last earlier secret stops signing.
             */
            overlap_ends_at: string | null;
            /**
             * Format: uuid
             * @description The member whose access limits what it is sent. Null if the operator chose the URL.
             */
            member_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        WebhookAttempt: {
            /** Format: date-time */
            at: string;
            duration_ms: number;
            http_status: number | null;
            /** @description The start of the answer's body. */
            response: string;
            /** @description Null if the attempt succeeded. */
            error: string | null;
        };
        /** @description One event on its way to one endpoint. Its id is sent as `X-Svc-Delivery`. */
        WebhookDelivery: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            webhook_id: string;
            event: string;
            body: string;
            status: components["schemas"]["WebhookDeliveryStatus"];
            attempts: components["schemas"]["WebhookAttempt"][];
            /** Format: date-time */
            next_attempt_at: string | null;
            /** @description Why it failed with attempts to spare. */
            stopped_reason: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * @description `waiting` is due but its endpoint is busy. `retrying` has failed and is not due again yet.
         * @enum {string}
         */
        WebhookDeliveryStatus: "waiting" | "sending" | "retrying" | "delivered" | "failed";
        /** @enum {string} */
        WebhookStatus: "active" | "disabled";
        /** @description In percent. By default 100 for a won stage, 0 for a lost one, and null for an open one. */
        WinProbability: number | null;
        /** @description Something to be done. */
        WorkItem: {
            /** Format: uuid */
            id: string;
            title: string;
            description?: string | null;
            status: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @enum {string} */
        WorkItemStatus: "todo" | "in_progress" | "done" | "cancelled";
        /** @description A value. Text is never a formula. */
        WorkbookCell: string | number | boolean | null;
        WorkbookCellEdit: {
            /** @description Such as `B2`. */
            cell: string;
            value: components["schemas"]["WorkbookCell"];
        };
        WorkbookCellEditInput: {
            /** @description Such as `B2`. */
            cell: string;
            value: components["schemas"]["WorkbookCell"];
        };
        WorkbookRow: components["schemas"]["WorkbookCell"][];
        WorkbookSheet: {
            id: components["schemas"]["PayloadPartId"];
            name: components["schemas"]["WorkbookSheetName"];
            rows: components["schemas"]["WorkbookRow"][];
        };
        WorkbookSheetInput: {
            id: components["schemas"]["PayloadPartId"];
            name: components["schemas"]["WorkbookSheetName"];
            rows: components["schemas"]["WorkbookRow"][];
        };
        /** @description As a spreadsheet allows, and unique in any letter case. */
        WorkbookSheetName: string;
        /** @description A member, as other members and their keys see them. */
        WorkspaceMember: {
            /** Format: uuid */
            id: string;
            /** Format: email */
            email: string;
            role: components["schemas"]["Role"];
            status: components["schemas"]["MemberStatus"];
        };
        WorkspaceSummary: {
            /** @description The workspace's public reference. */
            org: string;
            name: string;
            plan: components["schemas"]["Plan"];
        };
        "agent_session_events_list:input": {
            session_id: string;
            /** @description Only later events. By default, all. */
            after_seq?: string | number;
            /** @default 100 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "agent_session_events_list:output": {
            events: components["schemas"]["SessionEvent"][];
            /** @description The last event's `seq`, or with none your own. */
            next_after_seq: string;
            content_withheld?: components["schemas"]["RunContentWithheld"];
        };
        "agent_session_turn_start:input": {
            message: string;
            /** @description Leave it out to start a session. */
            session_id?: string;
        };
        "agent_session_turn_start:output": {
            /** Format: uuid */
            session_id: string;
            /** Format: uuid */
            run_id: string;
            /** @description The message's own event. */
            seq: string;
            /** @enum {string} */
            route: "new_run" | "guidance";
            /** @description This is the stored answer to an earlier call with the same Idempotency-Key. */
            replayed: boolean;
        };
        "run_cancel:input": {
            /** Format: uuid */
            run_id: string;
            reason?: string;
        };
        "run_cancel:output": {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
        };
        "run_get:input": {
            /** Format: uuid */
            run_id: string;
        };
        "run_get:output": {
            run: components["schemas"]["RunDetail"];
        };
        "run_guide:input": {
            /** Format: uuid */
            run_id: string;
            message: string;
        };
        "run_guide:output": {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
        };
        "run_history:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "run_history:output": {
            runs: {
                /** Format: uuid */
                run_id: string;
                status: components["schemas"]["RunStatus"];
                working_style: components["schemas"]["RunWorkingStyle"];
                /** @description Its start, or null if you may not read the run. */
                goal: string | null;
                /** Format: email */
                member_email: string;
                crowns: number;
                /** Format: date-time */
                created_at: string;
            }[];
        };
        "run_list:input": Record<string, unknown>;
        "run_list:output": {
            runs: components["schemas"]["RunSummary"][];
        };
        "run_propose_envelope:input": Record<string, unknown>;
        "run_propose_envelope:output": {
            /** Format: uuid */
            run_id: string;
        };
        "run_start:input": {
            /** @description What to do, in plain words. */
            goal: string;
            /** @default autonomous */
            working_style: components["schemas"]["RunWorkingStyle"];
            envelope?: components["schemas"]["RunEnvelopeInput"];
            /** @default normal */
            effort: components["schemas"]["RunEffort"];
            budgets?: components["schemas"]["RunBudgetsInput"];
        };
        "run_start:output": {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
        };
        "run_status:input": {
            /** Format: uuid */
            run_id: string;
        };
        "run_status:output": {
            /** Format: uuid */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            working_style: components["schemas"]["RunWorkingStyle"];
            effort: components["schemas"]["RunEffort"];
        };
        "run_withdraw_card:input": {
            approval_id: string;
            reason?: string;
        };
        "run_withdraw_card:output": {
            /** Format: uuid */
            approval_id: string;
        };
        "tool_search:input": {
            /** @description A few words, such as `list overdue invoices`. */
            query: string;
        };
        "tool_search:output": {
            /** @description The best matches first. */
            tools: {
                name: string;
                description: string;
                /** @enum {string} */
                effect: "read" | "write" | "propose";
                /** @description Only in a run, for a best match that its model is not shown. */
                input_schema?: {
                    [key: string]: unknown;
                };
            }[];
        };
        "approval_count:input": {
            only_waiting?: boolean;
        };
        "approval_count:output": {
            /** @description The largest first. */
            groups: {
                tool: string;
                /**
                 * Format: uuid
                 * @description The id of the key, or else of the member.
                 */
                proposer: string;
                /** Format: email */
                email: string;
                /** @description Null without a key. */
                key_name: string | null;
                count: number;
            }[];
        };
        "approval_decide:input": {
            approval_id: string;
            /** @enum {string} */
            decision: "approved" | "rejected";
            /** @description Shown to the proposer. */
            reason?: string;
        };
        "approval_decide:output": {
            approval: components["schemas"]["Approval"];
        };
        "approval_dismiss:input": {
            approval_id: string;
        };
        "approval_dismiss:output": {
            approval: components["schemas"]["Approval"];
        };
        "approval_explain:input": {
            ids: string[];
            /** @description Do not try the cards. */
            only_words?: boolean;
        };
        "approval_explain:output": {
            /** @description Those of them that the caller may see. */
            cards: {
                /** Format: uuid */
                id: string;
                title: string;
                /** @description A write's input, with names for ids and money in its main unit. */
                fields: {
                    label: string;
                    text: string;
                    /** @description It is an amount or names a record. */
                    is_key_fact: boolean;
                }[];
                /** @description Of the cards with one target, only one can act. */
                target?: string;
                /** @description Why it would fail if it were approved now. */
                obstacle?: string;
            }[];
        };
        "approval_get:input": {
            approval_id: string;
        };
        "approval_get:output": {
            approval: components["schemas"]["Approval"];
        };
        "approval_list:input": {
            state?: components["schemas"]["CardState"];
            /** @description Only cards of this tool. */
            tool?: string;
            /** @description A key's id for that key's cards, or a member's id for those that they filed without a key. */
            proposer?: string;
            /** @description Whether it has a failed, partial or unknown outcome that no owner has dismissed. */
            needs_attention?: boolean;
            /**
             * @description Also give each card's input, preview and result.
             * @default false
             */
            detail: boolean;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "approval_list:output": {
            approvals: components["schemas"]["Approval"][];
        };
        "approval_withdraw:input": {
            approval_id: string;
        };
        "approval_withdraw:output": {
            approval: components["schemas"]["Approval"];
        };
        "artifact_access_get:input": {
            /** Format: uuid */
            artifact_id: string;
        };
        "artifact_access_get:output": {
            access: components["schemas"]["ArtifactAccess"];
        };
        "artifact_access_preview:input": {
            /** Format: uuid */
            artifact_id: string;
            /** @description As `artifact_share` takes it. */
            share?: {
                /** Format: date-time */
                expected_updated_at?: string;
                inheritance_mode?: components["schemas"]["InheritanceMode"];
                add?: string[];
                remove?: string[];
            };
            move?: {
                /** Format: uuid */
                destination_folder_id: string | null;
                /** @description Whether it is to take the folder's access in any case. */
                is_widening_accepted?: boolean;
            };
        };
        "artifact_access_preview:output": {
            preview: {
                loses: {
                    /** Format: uuid */
                    user_id: string;
                    /** Format: email */
                    email: string;
                    /** @description How many of `items_inside` they own, and so go on seeing. */
                    items_kept: number;
                }[];
                gains: components["schemas"]["ArtifactMember"][];
                /** @description Every other member who could be let in, to choose from. */
                colleagues: components["schemas"]["ArtifactMember"][];
                /** @description How many Artifacts that you see have its access, at any depth. */
                items_inside: number;
            };
        };
        "artifact_apply_operation:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * Format: uuid
             * @description The `base_revision_id` that you read.
             */
            base_revision_id: string;
            change_summary?: string | null;
            operation: {
                /** @constant */
                type: "doc.insert_block";
                /** @constant */
                schema_version: 1;
                input: {
                    block: components["schemas"]["DocumentBlockInput"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "doc.replace_block";
                /** @constant */
                schema_version: 1;
                input: {
                    block_id: components["schemas"]["PayloadPartId"];
                    block: components["schemas"]["DocumentBlockInput"];
                };
            } | {
                /** @constant */
                type: "doc.delete_block";
                /** @constant */
                schema_version: 1;
                input: {
                    block_id: components["schemas"]["PayloadPartId"];
                };
            } | {
                /** @constant */
                type: "doc.move_block";
                /** @constant */
                schema_version: 1;
                input: {
                    block_id: components["schemas"]["PayloadPartId"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "doc.replace_text";
                /** @constant */
                schema_version: 1;
                input: {
                    find: string;
                    replace: string;
                    block_id?: components["schemas"]["PayloadPartId"];
                    occurrence?: components["schemas"]["PayloadOccurrence"];
                };
            } | {
                /** @constant */
                type: "doc.set_blocks";
                /** @constant */
                schema_version: 1;
                input: {
                    blocks: components["schemas"]["DocumentBlockInput"][];
                };
            } | {
                /** @constant */
                type: "doc.set_title";
                /** @constant */
                schema_version: 1;
                input: {
                    title: string;
                };
            } | {
                /** @constant */
                type: "sheet.set_cells";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    cells: components["schemas"]["WorkbookCellEditInput"][];
                };
            } | {
                /** @constant */
                type: "sheet.insert_rows";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    /** @description From 1. */
                    row?: number;
                    rows: components["schemas"]["WorkbookRow"][];
                };
            } | {
                /** @constant */
                type: "sheet.delete_rows";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    /** @description From 1. */
                    row: number;
                    /** @description By default, 1. */
                    count?: number;
                };
            } | {
                /** @constant */
                type: "sheet.insert_columns";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    /** @description Its letters, such as `C`. */
                    column: string;
                    /** @description By default, 1. */
                    count?: number;
                };
            } | {
                /** @constant */
                type: "sheet.delete_columns";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    /** @description Its letters, such as `C`. */
                    column: string;
                    /** @description By default, 1. */
                    count?: number;
                };
            } | {
                /** @constant */
                type: "sheet.insert_sheet";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet: components["schemas"]["WorkbookSheetInput"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "sheet.rename_sheet";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    name: components["schemas"]["WorkbookSheetName"];
                };
            } | {
                /** @constant */
                type: "sheet.delete_sheet";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                };
            } | {
                /** @constant */
                type: "sheet.move_sheet";
                /** @constant */
                schema_version: 1;
                input: {
                    sheet_id: components["schemas"]["PayloadPartId"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "slide.insert_slide";
                /** @constant */
                schema_version: 1;
                input: {
                    slide: components["schemas"]["PresentationSlideInput"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "slide.replace_slide";
                /** @constant */
                schema_version: 1;
                input: {
                    slide_id: components["schemas"]["PayloadPartId"];
                    slide: components["schemas"]["PresentationSlideInput"];
                };
            } | {
                /** @constant */
                type: "slide.delete_slide";
                /** @constant */
                schema_version: 1;
                input: {
                    slide_id: components["schemas"]["PayloadPartId"];
                };
            } | {
                /** @constant */
                type: "slide.move_slide";
                /** @constant */
                schema_version: 1;
                input: {
                    slide_id: components["schemas"]["PayloadPartId"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "slide.replace_text";
                /** @constant */
                schema_version: 1;
                input: {
                    find: string;
                    replace: string;
                    slide_id?: components["schemas"]["PayloadPartId"];
                    occurrence?: components["schemas"]["PayloadOccurrence"];
                };
            } | {
                /** @constant */
                type: "form.insert_field";
                /** @constant */
                schema_version: 1;
                input: {
                    field: components["schemas"]["FormFieldInput"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            } | {
                /** @constant */
                type: "form.replace_field";
                /** @constant */
                schema_version: 1;
                input: {
                    field_id: components["schemas"]["PayloadPartId"];
                    field: components["schemas"]["FormFieldInput"];
                };
            } | {
                /** @constant */
                type: "form.delete_field";
                /** @constant */
                schema_version: 1;
                input: {
                    field_id: components["schemas"]["PayloadPartId"];
                };
            } | {
                /** @constant */
                type: "form.move_field";
                /** @constant */
                schema_version: 1;
                input: {
                    field_id: components["schemas"]["PayloadPartId"];
                    /** @description The id of what it follows. Null is the start. */
                    after_id: string | null;
                };
            };
        };
        "artifact_apply_operation:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_archive:input": {
            /** Format: uuid */
            artifact_id: string;
        };
        "artifact_archive:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_create:input": {
            title: string;
            /** @enum {string} */
            kind: "folder" | "block_document" | "workbook" | "presentation" | "form";
            description?: string;
            category?: components["schemas"]["ArtifactCategory"];
            /**
             * Format: uuid
             * @description Null or absent is the root.
             */
            parent_folder_id?: string | null;
            /** @default inherit */
            inheritance_mode: components["schemas"]["InheritanceMode"];
            retention_class?: components["schemas"]["RetentionClass"];
            /**
             * Format: date-time
             * @description Makes it temporary. A temporary Artifact without one expires after 30 days.
             */
            expires_at?: string | null;
            /** @description By default, the kind's own. */
            payload_schema?: string;
            payload_schema_version?: number;
            canonical_payload?: components["schemas"]["CanonicalPayloadInput"];
        };
        "artifact_create:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_download:input": {
            /** Format: uuid */
            artifact_id: string;
            /** Format: uuid */
            rendition_id?: string;
        };
        "artifact_download:output": {
            file: components["schemas"]["FileDownload"];
        };
        "artifact_export:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * @description For a document `pdf`, `docx`, `markdown` (or `md`) or `html`; for a workbook `xlsx` or `csv`; for a presentation `pptx` or `pdf`.
             * @enum {string}
             */
            format: "pdf" | "docx" | "markdown" | "md" | "html" | "xlsx" | "csv" | "pptx";
            /**
             * Format: uuid
             * @description By default, the current one.
             */
            revision_id?: string;
            /** @description For `csv`, a sheet's id or name. By default, the first. */
            sheet?: string;
        };
        "artifact_export:output": {
            file: components["schemas"]["FileDownload"];
            rendition: components["schemas"]["ArtifactRendition"];
            /** @description Those that the file shows as a placeholder, such as `U+0007`. Usually there are none. */
            missing_characters: string[];
        };
        "artifact_get:input": {
            /** Format: uuid */
            artifact_id: string;
            /** Format: uuid */
            revision_id?: string;
        };
        "artifact_get:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_left_behind_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_left_behind_list:output": {
            members: {
                /** Format: uuid */
                user_id: string;
                /** Format: email */
                email: string;
                /** @description How many `artifact_take_over` would make yours. */
                count: number;
            }[];
        };
        "artifact_list:input": {
            /**
             * Format: uuid
             * @description Null is the root. Leave it out to list from every folder.
             */
            parent_folder_id?: string | null;
            kinds?: components["schemas"]["ArtifactKinds"];
            category?: string;
            origin_svc_id?: string;
            /** Format: uuid */
            owner_user_id?: string;
            /** @default active */
            lifecycle_state: components["schemas"]["LifecycleState"];
            retention_class?: components["schemas"]["RetentionClass"];
            scope?: components["schemas"]["ArtifactScope"];
            visibility_label?: components["schemas"]["VisibilityLabel"];
            /** @default 50 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_list:output": {
            artifacts: components["schemas"]["Artifact"][];
        };
        "artifact_metadata_update:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read.
             */
            expected_updated_at: string;
            title?: string;
            description?: string;
            category?: components["schemas"]["ArtifactCategory"];
            /**
             * Format: date-time
             * @description A later expiry, or null to make it persistent. Nothing can be made to expire sooner.
             */
            expires_at?: string | null;
        };
        "artifact_metadata_update:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_move:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * Format: uuid
             * @description Null is the root.
             */
            destination_folder_id: string | null;
            /** @constant */
            permission_strategy?: "preserve_effective";
            widening_confirmation?: {
                /** @constant */
                mode: "accept_destination_inheritance";
                decision_token: string;
            };
        };
        "artifact_move:output": {
            artifact: components["schemas"]["Artifact"];
            /** @description Absent if nobody would gain, or if the Artifact is not yours to share. */
            widening?: {
                gains: components["schemas"]["ArtifactMember"][];
                /** @description Members who join later would see it too. */
                is_whole_workspace: boolean;
                /** @description For you, this Artifact, this destination and these people. */
                decision_token: string;
            };
        };
        "artifact_refresh:input": {
            /** Format: uuid */
            artifact_id: string;
        };
        "artifact_refresh:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_relation_add:input": {
            /** Format: uuid */
            from_artifact_id: string;
            relation_type: components["schemas"]["RelationType"];
            /** Format: uuid */
            to_artifact_id: string;
        };
        "artifact_relation_add:output": {
            relation: components["schemas"]["ArtifactRelation"];
        };
        "artifact_relation_list:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * @description `outbound` relations start at this Artifact, and `inbound` ones end at it.
             * @default both
             * @enum {string}
             */
            direction: "outbound" | "inbound" | "both";
            relation_types?: components["schemas"]["RelationType"][];
            /** @default false */
            include_revoked: boolean;
            /** @default 50 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_relation_list:output": {
            relations: components["schemas"]["ArtifactRelation"][];
        };
        "artifact_relation_revoke:input": {
            /** Format: uuid */
            relation_id: string;
        };
        "artifact_relation_revoke:output": {
            relation: components["schemas"]["ArtifactRelation"];
        };
        "artifact_restore:input": {
            /** Format: uuid */
            artifact_id: string;
        };
        "artifact_restore:output": {
            artifact: components["schemas"]["Artifact"];
        };
        "artifact_revision_get:input": {
            /** Format: uuid */
            artifact_id: string;
            /** Format: uuid */
            revision_id: string;
        };
        "artifact_revision_get:output": {
            revision: components["schemas"]["ArtifactRevision"];
        };
        "artifact_revision_list:input": {
            /** Format: uuid */
            artifact_id: string;
            /** @default 50 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_revision_list:output": {
            revisions: components["schemas"]["ArtifactRevision"][];
        };
        "artifact_search:input": {
            /** @description Plain words, which must all occur, in any order, case or accents. One of four letters or more also finds words that start with it. There are no operators. */
            query: string;
            /**
             * Format: uuid
             * @description Null is the root. Leave it out to search every folder.
             */
            parent_folder_id?: string | null;
            /**
             * @description Also search the folders below that one.
             * @default false
             */
            include_descendants: boolean;
            kinds?: components["schemas"]["ArtifactKinds"];
            category?: string;
            origin_svc_id?: string;
            /** Format: uuid */
            owner_user_id?: string;
            /** @default active */
            lifecycle_state: components["schemas"]["LifecycleState"];
            retention_class?: components["schemas"]["RetentionClass"];
            scope?: components["schemas"]["ArtifactScope"];
            visibility_label?: components["schemas"]["VisibilityLabel"];
            /** @default 20 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_search:output": {
            artifacts: components["schemas"]["Artifact"][];
        };
        "artifact_share:input": {
            /** Format: uuid */
            artifact_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            /** @description Changing to `restricted` leaves only you and those in `add`. Changing to `inherit` gives it its folder's access. */
            inheritance_mode?: components["schemas"]["InheritanceMode"];
            /** @description Active members, each by address or user id. */
            add?: string[];
            /** @description Likewise. You cannot remove yourself. */
            remove?: string[];
        };
        "artifact_share:output": {
            artifact: components["schemas"]["Artifact"];
            access: components["schemas"]["ArtifactAccess"];
        };
        "artifact_take_over:input": {
            /** Format: uuid */
            member_id: string;
        };
        "artifact_take_over:output": {
            /** @description How many Artifacts became yours. */
            count: number;
        };
        "artifact_transcript_attach:input": {
            /**
             * Format: uuid
             * @description An audio or video Artifact.
             */
            artifact_id: string;
            /**
             * Format: uuid
             * @description The subtitle file.
             */
            transcript_artifact_id: string;
        };
        "artifact_transcript_attach:output": {
            relation: components["schemas"]["ArtifactRelation"];
        };
        "artifact_upload_finalize:input": {
            /** Format: uuid */
            upload_session_id: string;
        };
        "artifact_upload_finalize:output": {
            /** Format: uuid */
            upload_session_id: string;
            /** @enum {string} */
            phase: "awaiting_upload" | "processing" | "ready" | "failed";
            /**
             * Format: uuid
             * @description Set once it is `ready`.
             */
            artifact_id: string | null;
            /** @description Why it failed. */
            reason: string | null;
        };
        "artifact_upload_presign:input": {
            filename: string;
            /** @description A hint. What the bytes are counts for more. */
            content_type: string;
            size_bytes: number;
            /** Format: uuid */
            parent_folder_id?: string | null;
            /** @default inherit */
            inheritance_mode: components["schemas"]["InheritanceMode"];
            /** @description One of your agent sessions, which becomes its `origin_svc_id`. */
            session_id?: string;
            category?: components["schemas"]["ArtifactCategory"];
        };
        "artifact_upload_presign:output": {
            /** Format: uuid */
            upload_session_id: string;
            /**
             * Format: uri
             * @description Start the PUT within 15 minutes.
             */
            upload_url: string;
            headers: {
                [key: string]: string;
            };
        };
        "artifact_upload_status:input": {
            /** Format: uuid */
            upload_session_id: string;
        };
        "artifact_upload_status:output": {
            /** Format: uuid */
            upload_session_id: string;
            /** @enum {string} */
            phase: "awaiting_upload" | "processing" | "ready" | "failed";
            /**
             * Format: uuid
             * @description Set once it is `ready`.
             */
            artifact_id: string | null;
            /** @description Why it failed. */
            reason: string | null;
        };
        "contract_propose_sign:input": {
            /** Format: uuid */
            artifact_id: string;
        };
        "contract_propose_sign:output": {
            /** Format: uuid */
            artifact_id: string;
            signature: components["schemas"]["ContractSignature"];
        };
        "attachment_docx_replace:input": {
            /** @description The id of an uploaded DOCX file's Artifact. */
            attachment_id: string;
            replacements?: components["schemas"]["OfficeReplacementInput"][];
            insertions?: components["schemas"]["OfficeInsertionInput"][];
            /** @description By default, the source's name with `-edited`. */
            output_filename?: string;
        };
        "attachment_docx_replace:output": {
            file: components["schemas"]["FileDownload"];
            replacements: components["schemas"]["OfficeEditCount"][];
            insertions: components["schemas"]["OfficeEditCount"][];
            also_changed: components["schemas"]["OfficeAlsoChanged"];
            still_in: components["schemas"]["OfficeStillIn"];
            unread_parts: components["schemas"]["OfficeUnreadParts"];
        };
        "attachment_inspect:input": {
            /** @description The id of an uploaded file's Artifact. */
            attachment_id: string;
            /** @description In a PDF, letter case and spaces do not matter, and fields match by name or value. In an Office file the text must be exact, as for an edit. */
            find?: string;
            /** @description For a PDF, the page to start from. */
            page?: number;
        };
        "attachment_inspect:output": {
            /** @enum {string} */
            format: "pdf" | "docx" | "xlsx" | "pptx";
            is_signed: boolean;
            /** @description Of a PDF that opens without a password. No tool can change it. */
            is_encrypted?: boolean;
            /** @description Of a PDF. An XFA form cannot be filled. */
            is_xfa?: boolean;
            /** @description Of a PDF. */
            page_count?: number;
            /** @description If a PDF has pages that were not read, the `page` to ask for next. */
            next_page?: number;
            /** @description With `find`, how many matches an edit of this Office file would count. */
            matches?: number;
            /** @description Whether there was too much to list. Narrow it with `find`. */
            truncated: boolean;
            /** @description The pages of a PDF that were read, or with `find` those that have a match. Sizes are in points. */
            pages?: {
                page: number;
                width: number;
                height: number;
            }[];
            fields?: components["schemas"]["PdfField"][];
            texts: components["schemas"]["AttachmentText"][];
        };
        "attachment_pdf_form_fill:input": {
            /** @description The id of an uploaded PDF's Artifact. */
            attachment_id: string;
            fields: components["schemas"]["PdfFieldEntryInput"][];
            /** @description Whether to make every field part of its page, so that it can no longer be edited. */
            flatten?: boolean;
            /** @description By default, the source's name with `-filled`. */
            output_filename?: string;
        };
        "attachment_pdf_form_fill:output": {
            file: components["schemas"]["FileDownload"];
            fields_filled: number;
            flattened: boolean;
            /** @description Fields that the form's scripts calculate, such as totals. No script runs, so they keep their old values. */
            stale_fields: string[];
        };
        "attachment_pdf_form_get:input": {
            /** @description The id of an uploaded PDF's Artifact. */
            attachment_id: string;
        };
        "attachment_pdf_form_get:output": {
            fields: components["schemas"]["PdfFormControl"][];
        };
        "attachment_pdf_form_save:input": {
            /** @description The id of an uploaded PDF's Artifact. */
            attachment_id: string;
            fields: components["schemas"]["PdfFieldEntryInput"][];
            flatten?: boolean;
            output_filename?: string;
        };
        "attachment_pdf_form_save:output": {
            file: components["schemas"]["FileDownload"];
            fields_filled: number;
            flattened: boolean;
            /** @description Fields that the form's scripts calculate, such as totals. No script runs, so they keep their old values. */
            stale_fields: string[];
        };
        "attachment_pdf_overlay:input": {
            /** @description The id of an uploaded PDF's Artifact. */
            attachment_id: string;
            operations: components["schemas"]["PdfOverlayInput"][];
            /** @description By default, the source's name with `-overlaid`. */
            output_filename?: string;
        };
        "attachment_pdf_overlay:output": {
            file: components["schemas"]["FileDownload"];
            operations: {
                page: number;
                /** @enum {string} */
                mode: "replace" | "overlay";
                /** @description The size that was used. */
                font_size: number;
            }[];
            /** @description True after any `replace`. What it covers can still be searched and copied. */
            underlying_text_remains: boolean;
            /** @description What a person should know before sharing the file. */
            notices: string[];
        };
        "attachment_pdf_redact:input": {
            /** @description The id of an uploaded PDF's Artifact. */
            attachment_id: string;
            redactions: components["schemas"]["PdfRedactionInput"][];
            /** @description By default, the source's name with `-redacted`. */
            output_filename?: string;
        };
        "attachment_pdf_redact:output": {
            file: components["schemas"]["FileDownload"];
            /** @description False only if the whole new file was searched and has none of the removed text. True if some was found, which `still_on_pages` and `still_in` locate, or if `not_searched` lists anything. */
            text_remains_elsewhere: boolean;
            /** @description What the file has that could hold the text without the search finding it. A person should check these. */
            not_searched: ("pictures" | "attachments" | "unmapped_text" | "other_data")[];
            redactions: components["schemas"]["PdfRedactionOutcome"][];
            /** @description The pages that became pictures. Their other text can still be searched and copied. */
            rasterized_pages: {
                page: number;
                /** @enum {string} */
                reason: "content_not_separable" | "content_remained" | "appearance_changed";
            }[];
            /** @description What a person should know before sharing the file. */
            notices: string[];
        };
        "attachment_pptx_replace:input": {
            /** @description The id of an uploaded PPTX file's Artifact. */
            attachment_id: string;
            replacements?: components["schemas"]["OfficeReplacementInput"][];
            insertions?: components["schemas"]["OfficeInsertionInput"][];
            /** @description By default, the source's name with `-edited`. */
            output_filename?: string;
        };
        "attachment_pptx_replace:output": {
            file: components["schemas"]["FileDownload"];
            replacements: components["schemas"]["OfficeEditCount"][];
            insertions: components["schemas"]["OfficeEditCount"][];
            also_changed: components["schemas"]["OfficeAlsoChanged"];
            still_in: components["schemas"]["OfficeStillIn"];
            unread_parts: components["schemas"]["OfficeUnreadParts"];
        };
        "attachment_xlsx_replace:input": {
            /** @description The id of an uploaded XLSX file's Artifact. */
            attachment_id: string;
            replacements?: components["schemas"]["OfficeReplacementInput"][];
            insertions?: components["schemas"]["OfficeInsertionInput"][];
            /** @description By default, the source's name with `-edited`. */
            output_filename?: string;
        };
        "attachment_xlsx_replace:output": {
            file: components["schemas"]["FileDownload"];
            replacements: components["schemas"]["OfficeEditCount"][];
            insertions: components["schemas"]["OfficeEditCount"][];
            also_changed: components["schemas"]["OfficeAlsoChanged"];
            still_in: components["schemas"]["OfficeStillIn"];
            unread_parts: components["schemas"]["OfficeUnreadParts"];
            /** @description How many formula cells may depend on an edit. They have no result until a spreadsheet program opens the file. */
            stale_formulas: number;
        };
        "brief_get:input": {
            /** @default business */
            space: components["schemas"]["BriefSpace"];
            /** @description An earlier version. */
            version?: number;
        };
        "brief_get:output": {
            brief: components["schemas"]["Brief"];
        };
        "brief_list_versions:input": {
            space: components["schemas"]["BriefSpace"];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "brief_list_versions:output": {
            versions: {
                version: number;
                /**
                 * Format: email
                 * @description Who saved or proposed it.
                 */
                author: string;
                /** Format: date-time */
                created_at: string;
            }[];
        };
        "brief_propose_edit:input": {
            /** @default business */
            space: components["schemas"]["BriefSpace"];
            /** @description Each replaces the whole of one section, so send back all the text that is to stay. */
            edits: {
                /** @enum {string} */
                section: "always" | "detail";
                replacementMarkdown: string;
            }[];
            /** @description A list that is given replaces the Brief's. */
            citations?: components["schemas"]["CitationsInput"];
            /** @description The version that was read. If the Brief has moved on, the edit is refused. */
            base_version?: number;
        };
        "brief_propose_edit:output": {
            brief: components["schemas"]["Brief"];
        };
        "brief_save:input": {
            /** @default business */
            space: components["schemas"]["BriefSpace"];
            /** @description Each replaces the whole of one section, so send back all the text that is to stay. */
            edits: {
                /** @enum {string} */
                section: "always" | "detail";
                replacementMarkdown: string;
            }[];
            /** @description A list that is given replaces the Brief's. */
            citations?: components["schemas"]["CitationsInput"];
            /** @description The version that was read. If the Brief has moved on, the edit is refused. */
            base_version?: number;
        };
        "brief_save:output": {
            brief: components["schemas"]["Brief"];
        };
        "mcp_server_create:input": {
            slug: string;
            url: string;
            credentials?: components["schemas"]["McpCredentialsInput"];
        };
        "mcp_server_create:output": {
            server: components["schemas"]["McpServer"];
            url: string;
            has_credentials: boolean;
            /** @description The header that carries them. Null for a bearer token. */
            header: string | null;
            /** @description Why the last refresh failed, if it did. */
            refresh_error: string | null;
            /**
             * Format: date-time
             * @description Since when calls go to this account.
             */
            signed_in_at: string | null;
            sign_in_options: components["schemas"]["McpSignInOptions"];
        };
        "mcp_server_delete:input": {
            id: string;
        };
        "mcp_server_delete:output": {
            /** Format: uuid */
            id: string;
        };
        "mcp_server_finish_sign_in:input": {
            id: string;
            state?: string;
            code?: string;
            iss?: string;
            error?: string;
        };
        "mcp_server_finish_sign_in:output": {
            /** @description Tools that were marked `run`, and need a card again because the account may be another. */
            unmarked: string[];
        };
        "mcp_server_get:input": {
            id: string;
        };
        "mcp_server_get:output": {
            server: components["schemas"]["McpServer"];
            url: string;
            has_credentials: boolean;
            /** @description The header that carries them. Null for a bearer token. */
            header: string | null;
            /** @description Why the last refresh failed, if it did. */
            refresh_error: string | null;
            /**
             * Format: date-time
             * @description Since when calls go to this account.
             */
            signed_in_at: string | null;
            sign_in_options: components["schemas"]["McpSignInOptions"];
        };
        "mcp_server_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "mcp_server_list:output": {
            servers: components["schemas"]["McpServer"][];
        };
        "mcp_server_mark_tools:input": {
            id: string;
            marks: {
                tool_id: string;
                mark: components["schemas"]["McpMark"];
                /** @description The mark that the caller last saw. Nothing is marked if someone has changed it since. */
                expected?: components["schemas"]["McpMark"];
            }[];
        };
        "mcp_server_mark_tools:output": Record<string, unknown>;
        "mcp_server_refresh:input": {
            id: string;
        };
        "mcp_server_refresh:output": {
            refresh_error: string | null;
            /** @description Tools that were marked `run` and have changed, so that they need a card again. */
            unmarked: string[];
        };
        "mcp_server_start_sign_in:input": {
            id: string;
            options?: components["schemas"]["McpSignInOptionsInput"];
            /** @description Goes with `options.client_id`. Without it, the one that is stored for that client stays. */
            client_secret?: string;
            /** @description The owner will sign in to the same account, so marks and waiting cards stay. */
            is_same_account?: boolean;
        };
        "mcp_server_start_sign_in:output": {
            authorization_url: string;
            scopes: string[];
        };
        "mcp_server_update:input": {
            id: string;
            url?: string;
            credentials?: components["schemas"]["McpCredentialsInput"];
            /** @description Ends the stored ones, and any sign-in. */
            remove_credentials?: boolean;
            /** @description What the caller last saw. The change is refused if someone has changed it since. */
            expected?: {
                url?: string;
            };
        };
        "mcp_server_update:output": {
            server: components["schemas"]["McpServer"];
            url: string;
            has_credentials: boolean;
            /** @description The header that carries them. Null for a bearer token. */
            header: string | null;
            /** @description Why the last refresh failed, if it did. */
            refresh_error: string | null;
            /**
             * Format: date-time
             * @description Since when calls go to this account.
             */
            signed_in_at: string | null;
            sign_in_options: components["schemas"]["McpSignInOptions"];
        };
        "mcp_tool_call:input": {
            /** @description The server's slug, as `mcp_tool_list` shows it. */
            server: string;
            tool: string;
            /** @description The remote tool's arguments. */
            input?: {
                [key: string]: unknown;
            };
        };
        "mcp_tool_call:output": {
            server: string;
            tool: string;
            /** @constant */
            untrusted: true;
            /** @description What `untrusted` means, for a reader who has only this object. */
            notice: string;
            /** @description The server got the call and answered with an error. */
            is_error: boolean;
            /** @description The answer's text, and any structured content as JSON. */
            untrusted_text: string;
            /** @description The answer was longer than 100,000 characters. */
            truncated: boolean;
        };
        "mcp_tool_list:input": {
            /** @description Only this server's. */
            server?: string;
            /** @description Text in the name or the description. */
            search?: string;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "mcp_tool_list:output": {
            tools: components["schemas"]["McpTool"][];
        };
        "crm_create_client:input": {
            name: string;
            /** @default active */
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["DetailsInput"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_create_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_create_deal:input": {
            name: string;
            clientId?: string | null;
            /** @description By default, the first open stage of the default pipeline. */
            stageId?: string;
            /** @description In the currency's minor unit. */
            value_cents?: number | null;
            /** @description An ISO 4217 code, in any letter case. */
            currency?: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date?: string | null;
            details?: components["schemas"]["DetailsInput"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_create_deal:output": {
            deal: components["schemas"]["Deal"];
        };
        "crm_create_pipeline:input": {
            name: string;
            /**
             * @description A label for what the pipeline is used for.
             * @default sales
             */
            type: string;
            /**
             * @description True for exactly one pipeline of a workspace. Setting it takes it from the present one.
             * @default false
             */
            is_default: boolean;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
            /** @description In order, and at least one of them open. By default New, Qualified, Proposal, Won and Lost. */
            stages?: components["schemas"]["NewStageInput"][];
        };
        "crm_create_pipeline:output": {
            pipeline: components["schemas"]["Pipeline"];
            stages: components["schemas"]["PipelineStage"][];
        };
        "crm_create_pipeline_stage:input": {
            pipelineId: string;
            name: string;
            /** @description From 0. Later stages move along. By default, the end. */
            position?: number;
            /** @default open */
            type: components["schemas"]["StageType"];
            win_probability?: components["schemas"]["WinProbability"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_create_pipeline_stage:output": {
            stage: components["schemas"]["PipelineStage"];
        };
        "crm_delete_client:input": {
            /** @description The client's id. */
            clientId: string;
        };
        "crm_delete_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_delete_deal:input": {
            /** @description The deal's id. */
            dealId: string;
        };
        "crm_delete_deal:output": {
            deal: components["schemas"]["Deal"];
        };
        "crm_export_clients:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. */
                status?: components["schemas"]["ClientStatus"] | components["schemas"]["ClientStatus"][];
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description Continue after the client with this id. */
                afterId?: string;
                /** @description Text to find in `name`. Case and accents make no difference. */
                search?: string;
            };
        };
        "crm_export_clients:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "crm_export_deals:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. */
                status?: components["schemas"]["DealStatus"] | components["schemas"]["DealStatus"][];
                /** @description One value, or a list of which any may match. Null finds records without one. */
                clientId?: string | string[] | null;
                /** @description One value, or a list of which any may match. */
                pipelineId?: string | string[];
                /** @description One value, or a list of which any may match. */
                stageId?: string | string[];
                /** @description One value, or a list of which any may match. Null finds records without one. */
                value_cents?: number | number[] | null;
                /** @description The least `value_cents`, itself included. */
                value_cents_from?: number;
                /** @description The greatest `value_cents`, itself included. */
                value_cents_to?: number;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                currency?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                close_date?: string | string[] | null;
                /**
                 * Format: date
                 * @description The earliest `close_date`, itself included.
                 */
                close_date_from?: string;
                /**
                 * Format: date
                 * @description The latest `close_date`, itself included.
                 */
                close_date_to?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description Text to find in `name`. Case and accents make no difference. */
                search?: string;
            };
            /**
             * @description With `main_unit`, a column such as `total_cents` becomes `total`, and holds decimals.
             * @default minor_unit
             * @enum {string}
             */
            amounts: "minor_unit" | "main_unit";
        };
        "crm_export_deals:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "crm_export_leads:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. */
                score?: components["schemas"]["LeadScore"] | components["schemas"]["LeadScore"][];
                /** @description The least `score`, itself included. */
                score_from?: components["schemas"]["LeadScore"];
                /** @description The greatest `score`, itself included. */
                score_to?: components["schemas"]["LeadScore"];
                /** @description One value, or a list of which any may match. Null finds records without one. */
                run_id?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                pipeline_id?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                stage_id?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description Text to find in `name`, `email` or `website`. Case and accents make no difference. */
                search?: string;
            };
        };
        "crm_export_leads:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "crm_export_prospects:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /**
                 * @description `overview` leaves out the converted and the lost. `waitlist` and `design_partners` go by status, and `bookings` and `follow_ups` by flag. By default `all`.
                 * @enum {string}
                 */
                view?: "all" | "overview" | "waitlist" | "bookings" | "design_partners" | "follow_ups";
                /** @description One or several of new, waitlist, contacted, qualified, design_partner, converted and lost. Other text matches nothing. */
                status?: ("new" | "waitlist" | "contacted" | "qualified" | "design_partner" | "converted" | "lost") | ("new" | "waitlist" | "contacted" | "qualified" | "design_partner" | "converted" | "lost")[];
                /** @description Text to find in `name`, `email` or `source`. Case and accents make no difference. */
                search?: string;
            };
        };
        "crm_export_prospects:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "crm_get_client:input": {
            /** @description The client's id. */
            clientId: string;
        };
        "crm_get_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_get_deal:input": {
            /** @description The deal's id. */
            dealId: string;
        };
        "crm_get_deal:output": {
            deal: components["schemas"]["Deal"];
        };
        "crm_get_pipeline:input": {
            /** @description The pipeline's id. */
            pipelineId: string;
        };
        "crm_get_pipeline:output": {
            pipeline: components["schemas"]["Pipeline"];
        };
        "crm_get_pipeline_stage:input": {
            /** @description The stage's id. */
            stageId: string;
        };
        "crm_get_pipeline_stage:output": {
            stage: components["schemas"]["PipelineStage"];
        };
        "crm_import_clients:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "crm_import_clients:output": {
            import: components["schemas"]["Import"];
        };
        "crm_import_deals:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            currency?: components["schemas"]["ImportCurrency"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "crm_import_deals:output": {
            import: components["schemas"]["Import"];
        };
        "crm_import_leads:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "crm_import_leads:output": {
            import: components["schemas"]["Import"];
        };
        "crm_import_prospects:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "crm_import_prospects:output": {
            import: components["schemas"]["Import"];
        };
        "crm_list_clients:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["ClientStatus"] | components["schemas"]["ClientStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Continue after the client with this id. */
            afterId?: string;
            /** @description Text to find in `name`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "name" | "-name";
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
        "crm_list_deals:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["DealStatus"] | components["schemas"]["DealStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. */
            pipelineId?: string | string[];
            /** @description One value, or a list of which any may match. */
            stageId?: string | string[];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            value_cents?: number | number[] | null;
            /** @description The least `value_cents`, itself included. */
            value_cents_from?: number;
            /** @description The greatest `value_cents`, itself included. */
            value_cents_to?: number;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            currency?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            close_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `close_date`, itself included.
             */
            close_date_from?: string;
            /**
             * Format: date
             * @description The latest `close_date`, itself included.
             */
            close_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "value_cents" | "-value_cents" | "close_date" | "-close_date";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_list_deals:output": {
            deals: components["schemas"]["Deal"][];
        };
        "crm_list_pipeline_stages:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description Only the stage that has this id in another system. */
            external_id?: string;
            /** @description Only this pipeline's stages. */
            pipelineId?: string;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_list_pipeline_stages:output": {
            stages: components["schemas"]["PipelineStage"][];
        };
        "crm_list_pipelines:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /**
             * @description List archived pipelines too.
             * @default false
             */
            includeArchived: boolean;
            /**
             * @description By default `created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_list_pipelines:output": {
            pipelines: components["schemas"]["Pipeline"][];
        };
        "crm_move_deal_stage:input": {
            dealId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            stageId: string;
        };
        "crm_move_deal_stage:output": {
            deal: components["schemas"]["Deal"];
        };
        "crm_summarize_clients:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["ClientStatus"] | components["schemas"]["ClientStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: "status"[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_summarize_clients:output": {
            groups: {
                status?: components["schemas"]["ClientStatus"];
                count: number;
            }[];
        };
        "crm_summarize_deals:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["DealStatus"] | components["schemas"]["DealStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. */
            pipelineId?: string | string[];
            /** @description One value, or a list of which any may match. */
            stageId?: string | string[];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            value_cents?: number | number[] | null;
            /** @description The least `value_cents`, itself included. */
            value_cents_from?: number;
            /** @description The greatest `value_cents`, itself included. */
            value_cents_to?: number;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            currency?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            close_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `close_date`, itself included.
             */
            close_date_from?: string;
            /**
             * Format: date
             * @description The latest `close_date`, itself included.
             */
            close_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: ("status" | "pipelineId" | "stageId" | "clientId" | "close_date_month")[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "crm_summarize_deals:output": {
            groups: {
                status?: components["schemas"]["DealStatus"];
                /** Format: uuid */
                pipelineId?: string;
                /** Format: uuid */
                stageId?: string;
                /** Format: uuid */
                clientId?: string | null;
                /** @description Such as 2026-08, in UTC. */
                close_date_month?: string | null;
                /** @description An ISO 4217 code, in capitals. */
                currency: string | null;
                count: number;
                /** @description The sum of `value_cents`. */
                value_cents: number;
            }[];
        };
        "crm_update_client:input": {
            /** @description The client's id. */
            clientId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            status?: components["schemas"]["ClientStatus"];
            /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
            details?: {
                [key: string]: unknown;
            } | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_update_client:output": {
            client: components["schemas"]["Client"];
        };
        "crm_update_deal:input": {
            /** @description The deal's id. */
            dealId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            /** @description `archived` leaves the deal in its stage. Any other status moves it to its pipeline's first stage of that type, unless it is in such a stage already. */
            status?: components["schemas"]["DealStatus"];
            clientId?: string | null;
            /** @description The stage to move it to. A `status` that comes with it is `archived`, or the stage's type. */
            stageId?: string;
            /** @description In the currency's minor unit. */
            value_cents?: number | null;
            /** @description An ISO 4217 code, in any letter case. */
            currency?: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date?: string | null;
            /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
            details?: {
                [key: string]: unknown;
            } | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_update_deal:output": {
            deal: components["schemas"]["Deal"];
        };
        "crm_update_pipeline:input": {
            /** @description The pipeline's id. */
            pipelineId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            /** @description A label for what the pipeline is used for. */
            type?: string;
            status?: components["schemas"]["PipelineStatus"];
            /** @description True for exactly one pipeline of a workspace. Setting it takes it from the present one. */
            is_default?: boolean;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_update_pipeline:output": {
            pipeline: components["schemas"]["Pipeline"];
        };
        "crm_update_pipeline_stage:input": {
            /** @description The stage's id. */
            stageId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            /** @description Its place among the pipeline's active stages, from 0. The other stages make room. */
            position?: number;
            type?: components["schemas"]["StageType"];
            win_probability?: components["schemas"]["WinProbability"];
            status?: components["schemas"]["PipelineStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "crm_update_pipeline_stage:output": {
            stage: components["schemas"]["PipelineStage"];
        };
        "crm_upsert_clients:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                name?: string;
                status?: components["schemas"]["ClientStatus"];
                /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
                details?: {
                    [key: string]: unknown;
                } | null;
            }[];
        };
        "crm_upsert_clients:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            clients: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "crm_upsert_deals:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                name?: string;
                clientId?: string | null;
                /** @description The stage to move it to. A `status` that comes with it is `archived`, or the stage's type. */
                stageId?: string;
                /** @description In the currency's minor unit. */
                value_cents?: number | null;
                /** @description An ISO 4217 code, in any letter case. */
                currency?: string | null;
                /**
                 * Format: date
                 * @description The day that it closed, or is expected to.
                 */
                close_date?: string | null;
                /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
                details?: {
                    [key: string]: unknown;
                } | null;
                /** @description `archived` leaves the deal in its stage. Any other status moves it to its pipeline's first stage of that type, unless it is in such a stage already. */
                status?: components["schemas"]["DealStatus"];
            }[];
        };
        "crm_upsert_deals:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            deals: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "lead_factory_create_lead:input": {
            name: string;
            /** @default 0 */
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email?: string | null;
            phone?: string | null;
            website?: string | null;
            /** @description The Lead Factory run that brought it in. Only a running one takes a new lead. */
            run_id?: string | null;
            details?: components["schemas"]["DetailsInput"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "lead_factory_create_lead:output": {
            lead: components["schemas"]["Lead"];
        };
        "lead_factory_create_run:input": {
            name: string;
            /** @description Where the batch came from. */
            source?: string | null;
            /** @description By default `completed` if `leads` is given, or else `running`. */
            status?: components["schemas"]["LeadRunStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
            leads?: components["schemas"]["NewLeadInput"][];
        };
        "lead_factory_create_run:output": {
            run: components["schemas"]["LeadRun"];
        };
        "lead_factory_delete_lead:input": {
            /** @description The lead's id. */
            lead_id: string;
        };
        "lead_factory_delete_lead:output": {
            lead: components["schemas"]["Lead"];
        };
        "lead_factory_delete_run:input": {
            /** @description The Lead Factory run's id. */
            run_id: string;
        };
        "lead_factory_delete_run:output": {
            run: components["schemas"]["LeadRun"];
        };
        "lead_factory_get_lead:input": {
            /** @description The lead's id. */
            lead_id: string;
        };
        "lead_factory_get_lead:output": {
            lead: components["schemas"]["Lead"];
        };
        "lead_factory_get_run:input": {
            /** @description The Lead Factory run's id. */
            run_id: string;
        };
        "lead_factory_get_run:output": {
            run: components["schemas"]["LeadRun"];
        };
        "lead_factory_list_leads:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            score?: components["schemas"]["LeadScore"] | components["schemas"]["LeadScore"][];
            /** @description The least `score`, itself included. */
            score_from?: components["schemas"]["LeadScore"];
            /** @description The greatest `score`, itself included. */
            score_to?: components["schemas"]["LeadScore"];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            run_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            pipeline_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            stage_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name`, `email` or `website`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-score`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "score" | "-score";
            /** @description The most rows to return. By default 50, and never more than 200. */
            limit?: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "lead_factory_list_leads:output": {
            leads: components["schemas"]["Lead"][];
        };
        "lead_factory_list_runs:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["LeadRunStatus"] | components["schemas"]["LeadRunStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name` or `source`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at";
            /** @description The most rows to return. By default 50, and never more than 200. */
            limit?: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "lead_factory_list_runs:output": {
            runs: components["schemas"]["LeadRun"][];
        };
        "lead_factory_summarize_leads:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            score?: components["schemas"]["LeadScore"] | components["schemas"]["LeadScore"][];
            /** @description The least `score`, itself included. */
            score_from?: components["schemas"]["LeadScore"];
            /** @description The greatest `score`, itself included. */
            score_to?: components["schemas"]["LeadScore"];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            run_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            pipeline_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            stage_id?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `name`, `email` or `website`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: ("stage_id" | "pipeline_id" | "run_id")[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "lead_factory_summarize_leads:output": {
            groups: {
                /** Format: uuid */
                stage_id?: string | null;
                /**
                 * Format: uuid
                 * @description Null until the lead is moved to a stage.
                 */
                pipeline_id?: string | null;
                /**
                 * Format: uuid
                 * @description The Lead Factory run that brought it in. Only a running one takes a new lead.
                 */
                run_id?: string | null;
                count: number;
            }[];
        };
        "lead_factory_update_lead:input": {
            /** @description The lead's id. */
            lead_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            score?: components["schemas"]["LeadScore"];
            /** Format: email */
            email?: string | null;
            phone?: string | null;
            website?: string | null;
            /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
            details?: {
                [key: string]: unknown;
            } | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "lead_factory_update_lead:output": {
            lead: components["schemas"]["Lead"];
        };
        "lead_factory_update_lead_stage:input": {
            lead_id: string;
            pipeline_id: string;
            /** @description An active stage of that pipeline. */
            stage_id: string;
        };
        "lead_factory_update_lead_stage:output": {
            lead: components["schemas"]["Lead"];
        };
        "lead_factory_update_run:input": {
            /** @description The Lead Factory run's id. */
            run_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            /** @description Where the batch came from. */
            source?: string | null;
            status?: components["schemas"]["LeadRunStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "lead_factory_update_run:output": {
            run: components["schemas"]["LeadRun"];
        };
        "lead_factory_upsert_leads:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                name?: string;
                score?: components["schemas"]["LeadScore"];
                /** Format: email */
                email?: string | null;
                phone?: string | null;
                website?: string | null;
                /** @description The Lead Factory run that brought it in. Only a running one takes a new lead. */
                run_id?: string | null;
                /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
                details?: {
                    [key: string]: unknown;
                } | null;
            }[];
        };
        "lead_factory_upsert_leads:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            leads: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "prospect_create:input": {
            name: string;
            /** Format: email */
            email?: string | null;
            /** @default new */
            status: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source?: string | null;
            /**
             * @description A meeting is booked.
             * @default false
             */
            booked: boolean;
            /**
             * @description Someone should get back to them.
             * @default false
             */
            follow_up: boolean;
            details?: components["schemas"]["DetailsInput"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "prospect_create:output": {
            prospect: components["schemas"]["Prospect"];
        };
        "prospect_delete:input": {
            /** @description The prospect's id. */
            prospect_id: string;
        };
        "prospect_delete:output": {
            prospect: components["schemas"]["Prospect"];
        };
        "prospect_get:input": {
            /** @description The prospect's id. */
            prospect_id: string;
        };
        "prospect_get:output": {
            prospect: components["schemas"]["Prospect"];
        };
        "prospect_list:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /**
             * @description `overview` leaves out the converted and the lost. `waitlist` and `design_partners` go by status, and `bookings` and `follow_ups` by flag. By default `all`.
             * @enum {string}
             */
            view?: "all" | "overview" | "waitlist" | "bookings" | "design_partners" | "follow_ups";
            /** @description One or several of new, waitlist, contacted, qualified, design_partner, converted and lost. Other text matches nothing. */
            status?: string | string[];
            /** @description Text to find in `name`, `email` or `source`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "name" | "-name";
            /** @description The most rows to return. By default 50, and never more than 200. */
            limit?: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "prospect_list:output": {
            prospects: components["schemas"]["Prospect"][];
        };
        "prospect_stats:input": Record<string, unknown>;
        "prospect_stats:output": {
            stats: components["schemas"]["ProspectStats"];
        };
        "prospect_update:input": {
            /** @description The prospect's id. */
            prospect_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            /** Format: email */
            email?: string | null;
            status?: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source?: string | null;
            /** @description A meeting is booked. */
            booked?: boolean;
            /** @description Someone should get back to them. */
            follow_up?: boolean;
            /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
            details?: {
                [key: string]: unknown;
            } | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "prospect_update:output": {
            prospect: components["schemas"]["Prospect"];
        };
        "prospect_upsert:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                name?: string;
                /** Format: email */
                email?: string | null;
                status?: components["schemas"]["ProspectStatus"];
                /** @description How they found you, such as referral. */
                source?: string | null;
                /** @description A meeting is booked. */
                booked?: boolean;
                /** @description Someone should get back to them. */
                follow_up?: boolean;
                /** @description The keys of `details` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all. */
                details?: {
                    [key: string]: unknown;
                } | null;
            }[];
        };
        "prospect_upsert:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            prospects: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "finance_create_invoice:input": {
            /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
            invoice_number: string;
            customer_name: string;
            /** Format: email */
            customer_email?: string | null;
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description An ISO 4217 code, in any letter case. */
            currency: string;
            /** @default sent */
            status: components["schemas"]["InvoiceStatus"];
            /** @description In the currency's minor unit. */
            total_cents: number;
            /** Format: date */
            issue_date?: string | null;
            /**
             * Format: date
             * @description Without one, the invoice is never overdue.
             */
            due_date?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "finance_create_invoice:output": {
            invoice: components["schemas"]["Invoice"];
        };
        "finance_export_invoices:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                clientId?: string | string[] | null;
                /** @description One value, or a list of which any may match. */
                currency?: string | string[];
                /** @description One value, or a list of which any may match. */
                total_cents?: number | number[];
                /** @description The least `total_cents`, itself included. */
                total_cents_from?: number;
                /** @description The greatest `total_cents`, itself included. */
                total_cents_to?: number;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                issue_date?: string | string[] | null;
                /**
                 * Format: date
                 * @description The earliest `issue_date`, itself included.
                 */
                issue_date_from?: string;
                /**
                 * Format: date
                 * @description The latest `issue_date`, itself included.
                 */
                issue_date_to?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                due_date?: string | string[] | null;
                /**
                 * Format: date
                 * @description The earliest `due_date`, itself included.
                 */
                due_date_from?: string;
                /**
                 * Format: date
                 * @description The latest `due_date`, itself included.
                 */
                due_date_to?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description One or several of `draft`, `sent`, `paid` and `void`; `open`, for sent with something outstanding; and `overdue`, for open and due before today in UTC. In the list, other text matches nothing. */
                status?: ("draft" | "sent" | "paid" | "void" | "open" | "overdue") | ("draft" | "sent" | "paid" | "void" | "open" | "overdue")[];
                /** @description Text to find in `invoice_number` or `customer_name`. Case and accents make no difference. */
                search?: string;
            };
            /**
             * @description With `main_unit`, a column such as `total_cents` becomes `total`, and holds decimals.
             * @default minor_unit
             * @enum {string}
             */
            amounts: "minor_unit" | "main_unit";
        };
        "finance_export_invoices:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "finance_export_payments:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. */
                invoice_id?: string | string[];
                /** @description One value, or a list of which any may match. */
                status?: components["schemas"]["PaymentStatus"] | components["schemas"]["PaymentStatus"][];
                /** @description One value, or a list of which any may match. */
                payment_date?: string | string[];
                /**
                 * Format: date
                 * @description The earliest `payment_date`, itself included.
                 */
                payment_date_from?: string;
                /**
                 * Format: date
                 * @description The latest `payment_date`, itself included.
                 */
                payment_date_to?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description Text to find in `reference`. Case and accents make no difference. */
                search?: string;
            };
            /**
             * @description With `main_unit`, a column such as `total_cents` becomes `total`, and holds decimals.
             * @default minor_unit
             * @enum {string}
             */
            amounts: "minor_unit" | "main_unit";
        };
        "finance_export_payments:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "finance_get_invoice:input": {
            /** @description The invoice's id. */
            invoice_id: string;
        };
        "finance_get_invoice:output": {
            invoice: components["schemas"]["Invoice"];
        };
        "finance_get_payment:input": {
            /** @description The payment's id. */
            payment_id: string;
        };
        "finance_get_payment:output": {
            payment: components["schemas"]["Payment"];
        };
        "finance_import_invoices:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            currency?: components["schemas"]["ImportCurrency"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "finance_import_invoices:output": {
            import: components["schemas"]["Import"];
        };
        "finance_list_invoices:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. */
            currency?: string | string[];
            /** @description One value, or a list of which any may match. */
            total_cents?: number | number[];
            /** @description The least `total_cents`, itself included. */
            total_cents_from?: number;
            /** @description The greatest `total_cents`, itself included. */
            total_cents_to?: number;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            issue_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `issue_date`, itself included.
             */
            issue_date_from?: string;
            /**
             * Format: date
             * @description The latest `issue_date`, itself included.
             */
            issue_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            due_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `due_date`, itself included.
             */
            due_date_from?: string;
            /**
             * Format: date
             * @description The latest `due_date`, itself included.
             */
            due_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description One or several of `draft`, `sent`, `paid` and `void`; `open`, for sent with something outstanding; and `overdue`, for open and due before today in UTC. In the list, other text matches nothing. */
            status?: string | string[];
            /** @description Text to find in `invoice_number` or `customer_name`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "total_cents" | "-total_cents" | "issue_date" | "-issue_date" | "due_date" | "-due_date";
            /** @description The most rows to return. By default 50, and never more than 200. */
            limit?: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "finance_list_invoices:output": {
            invoices: components["schemas"]["Invoice"][];
        };
        "finance_list_payments:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            invoice_id?: string | string[];
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["PaymentStatus"] | components["schemas"]["PaymentStatus"][];
            /** @description One value, or a list of which any may match. */
            payment_date?: string | string[];
            /**
             * Format: date
             * @description The earliest `payment_date`, itself included.
             */
            payment_date_from?: string;
            /**
             * Format: date
             * @description The latest `payment_date`, itself included.
             */
            payment_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `reference`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "payment_date" | "-payment_date";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "finance_list_payments:output": {
            payments: components["schemas"]["Payment"][];
        };
        "finance_propose_invoice_send:input": {
            invoice_id: string;
            /** @description By default, the invoice's `customer_email`. */
            to?: string[];
            /** @description One line. By default it names the invoice and the business. */
            subject?: string;
            /** @description Plain text that goes above the invoice's figures. */
            message?: string;
        };
        "finance_propose_invoice_send:output": {
            invoice: components["schemas"]["Invoice"];
            mail: {
                message_id: string;
                accepted: string[];
                /** @description Recipients that the mail server refused. */
                rejected: string[];
            };
        };
        "finance_record_payment:input": {
            invoice_id: string;
            /** @description In the minor unit of the invoice's currency. */
            amount_cents: number;
            /**
             * Format: date
             * @description By default, the day in UTC on which it is recorded.
             */
            payment_date?: string;
            /** @description Such as the bank's reference. */
            reference?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "finance_record_payment:output": {
            payment: components["schemas"]["Payment"];
            invoice: components["schemas"]["Invoice"];
        };
        "finance_summarize_invoices:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. */
            currency?: string | string[];
            /** @description One value, or a list of which any may match. */
            total_cents?: number | number[];
            /** @description The least `total_cents`, itself included. */
            total_cents_from?: number;
            /** @description The greatest `total_cents`, itself included. */
            total_cents_to?: number;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            issue_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `issue_date`, itself included.
             */
            issue_date_from?: string;
            /**
             * Format: date
             * @description The latest `issue_date`, itself included.
             */
            issue_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            due_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `due_date`, itself included.
             */
            due_date_from?: string;
            /**
             * Format: date
             * @description The latest `due_date`, itself included.
             */
            due_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description One or several of `draft`, `sent`, `paid` and `void`; `open`, for sent with something outstanding; and `overdue`, for open and due before today in UTC. In the list, other text matches nothing. */
            status?: ("draft" | "sent" | "paid" | "void" | "open" | "overdue") | ("draft" | "sent" | "paid" | "void" | "open" | "overdue")[];
            /** @description Text to find in `invoice_number` or `customer_name`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: ("status" | "clientId" | "issue_date_month" | "due_date_month")[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "finance_summarize_invoices:output": {
            groups: {
                status?: components["schemas"]["InvoiceStatus"];
                /**
                 * Format: uuid
                 * @description The client that it is for. Setting it takes access to the crm module.
                 */
                clientId?: string | null;
                /** @description Such as 2026-08, in UTC. */
                issue_date_month?: string | null;
                /** @description Such as 2026-08, in UTC. */
                due_date_month?: string | null;
                /** @description An ISO 4217 code, in capitals. */
                currency: string;
                count: number;
                /** @description The sum of `total_cents`. */
                total_cents: number;
                /** @description The sum of `paid_cents`. */
                paid_cents: number;
                /** @description The sum of `outstanding_cents`. */
                outstanding_cents: number;
            }[];
        };
        "finance_summarize_payments:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            invoice_id?: string | string[];
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["PaymentStatus"] | components["schemas"]["PaymentStatus"][];
            /** @description One value, or a list of which any may match. */
            payment_date?: string | string[];
            /**
             * Format: date
             * @description The earliest `payment_date`, itself included.
             */
            payment_date_from?: string;
            /**
             * Format: date
             * @description The latest `payment_date`, itself included.
             */
            payment_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description Text to find in `reference`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: ("payment_date_month" | "invoice_id" | "status")[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "finance_summarize_payments:output": {
            groups: {
                /** @description Such as 2026-08, in UTC. */
                payment_date_month?: string;
                /** Format: uuid */
                invoice_id?: string;
                status?: components["schemas"]["PaymentStatus"];
                /** @description The invoice's currency when the payment was recorded. */
                currency: string;
                count: number;
                /** @description The sum of `amount_cents`. */
                amount_cents: number;
            }[];
        };
        "finance_update_invoice:input": {
            /** @description The invoice's id. */
            invoice_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
            invoice_number?: string;
            customer_name?: string;
            /** Format: email */
            customer_email?: string | null;
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description An ISO 4217 code, in any letter case. */
            currency?: string;
            status?: components["schemas"]["InvoiceStatus"];
            /** @description In the currency's minor unit. */
            total_cents?: number;
            /** Format: date */
            issue_date?: string | null;
            /**
             * Format: date
             * @description Without one, the invoice is never overdue.
             */
            due_date?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "finance_update_invoice:output": {
            invoice: components["schemas"]["Invoice"];
        };
        "finance_update_payment:input": {
            /** @description The payment's id. */
            payment_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            /**
             * Format: date
             * @description By default, the day in UTC on which it is recorded.
             */
            payment_date?: string;
            /** @description Such as the bank's reference. */
            reference?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "finance_update_payment:output": {
            payment: components["schemas"]["Payment"];
        };
        "finance_upsert_invoices:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
                invoice_number?: string;
                customer_name?: string;
                /** Format: email */
                customer_email?: string | null;
                /** @description The client that it is for. Setting it takes access to the crm module. */
                clientId?: string | null;
                /** @description An ISO 4217 code, in any letter case. */
                currency?: string;
                status?: components["schemas"]["InvoiceStatus"];
                /** @description In the currency's minor unit. */
                total_cents?: number;
                /** Format: date */
                issue_date?: string | null;
                /**
                 * Format: date
                 * @description Without one, the invoice is never overdue.
                 */
                due_date?: string | null;
            }[];
        };
        "finance_upsert_invoices:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            invoices: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "finance_upsert_payments:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                invoice_id?: string;
                /** @description In the minor unit of the invoice's currency. */
                amount_cents?: number;
                /**
                 * Format: date
                 * @description By default, the day in UTC on which it is recorded.
                 */
                payment_date?: string;
                /** @description Such as the bank's reference. */
                reference?: string | null;
            }[];
        };
        "finance_upsert_payments:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            payments: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "finance_void_payment:input": {
            payment_id: string;
        };
        "finance_void_payment:output": {
            invoice: components["schemas"]["Invoice"];
            payment: components["schemas"]["Payment"];
        };
        "import_get:input": {
            import_id: string;
        };
        "import_get:output": {
            import: components["schemas"]["Import"];
        };
        "import_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "import_list:output": {
            imports: components["schemas"]["Import"][];
        };
        "import_list_kinds:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "import_list_kinds:output": {
            kinds: {
                kind: components["schemas"]["ImportKind"];
                /** @description Its module and its noun. */
                resource: string;
                import: string | null;
                export: string | null;
                /** @description Whether its import has the input `currency`. */
                takes_currency: boolean;
            }[];
        };
        "import_preview:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            kind: components["schemas"]["ImportKind"];
            /** @description For records: their object type. */
            objectTypeKey?: string;
            /** @description For records without an `objectTypeKey`: the properties to read. No record is then compared. */
            properties?: components["schemas"]["PropertyDefinitionsInput"];
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            currency?: components["schemas"]["ImportCurrency"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @description Also give `layout` and `sample`. */
            detail?: boolean;
        };
        "import_preview:output": {
            /** @description Why the file as a whole would be refused, and what to do. */
            error: string | null;
            rows: number;
            /** @description How many records its good rows come to. */
            records: number;
            invalid: number;
            fields: components["schemas"]["ImportField"][];
            columns: components["schemas"]["ImportColumn"][];
            warnings: string[];
            problems: components["schemas"]["ImportProblems"];
            /** @description What would become of the records that were compared with the stored ones. */
            compared?: {
                created: number;
                updated: number;
                unchanged: number;
            };
            changes?: components["schemas"]["ImportChanges"];
            layout?: components["schemas"]["ImportLayout"];
            sample?: components["schemas"]["ImportSample"];
        };
        "object_type_create:input": {
            /** @description Unique in the workspace, and never changed. */
            key: string;
            name: string;
            description?: string | null;
            /** @default [] */
            properties: components["schemas"]["PropertyDefinitionsInput"];
            /**
             * @default [
             *       "owner",
             *       "admin",
             *       "member",
             *       "viewer"
             *     ]
             */
            visible_to: components["schemas"]["VisibleTo"];
        };
        "object_type_create:output": {
            object_type: components["schemas"]["ObjectType"];
        };
        "object_type_get:input": {
            objectTypeKey: string;
        };
        "object_type_get:output": {
            object_type: components["schemas"]["ObjectType"];
        };
        "object_type_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "object_type_list:output": {
            object_types: components["schemas"]["ObjectType"][];
        };
        "object_type_update:input": {
            objectTypeKey: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            name?: string;
            description?: string | null;
            /** @description Replaces the whole list. */
            properties?: components["schemas"]["PropertyDefinitionsInput"];
            visible_to?: components["schemas"]["VisibleTo"];
        };
        "object_type_update:output": {
            object_type: components["schemas"]["ObjectType"];
        };
        "record_create:input": {
            objectTypeKey: string;
            /** @default {} */
            properties: components["schemas"]["PropertyValuesInput"];
        };
        "record_create:output": {
            record: components["schemas"]["BusinessRecord"];
        };
        "record_get:input": {
            objectTypeKey: string;
            recordId: string;
        };
        "record_get:output": {
            record: components["schemas"]["BusinessRecord"];
        };
        "record_update:input": {
            objectTypeKey: string;
            recordId: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            /** @default {} */
            properties: components["schemas"]["PropertyValuesInput"];
        };
        "record_update:output": {
            record: components["schemas"]["BusinessRecord"];
        };
        "records_export:input": {
            objectTypeKey: string;
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The filters of `records_list`. Without any, all are exported. */
            where?: {
                /** @description Text that any property's value holds. Case and accents make no difference. */
                search?: string;
                /** @description Only records whose properties have these values. */
                equal?: components["schemas"]["PropertyValuesInput"];
                /** @description By number, date or time, its least value, itself included. */
                from?: components["schemas"]["PropertyValuesInput"];
                /** @description By number, date or time, its greatest value, itself included. */
                to?: components["schemas"]["PropertyValuesInput"];
            };
        };
        "records_export:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "records_import:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            objectTypeKey: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "records_import:output": {
            import: components["schemas"]["Import"];
        };
        "records_list:input": {
            objectTypeKey: string;
            /** @description Text that any property's value holds. Case and accents make no difference. */
            search?: string;
            /** @description Only records whose properties have these values. */
            equal?: components["schemas"]["PropertyValuesInput"];
            /** @description By number, date or time, its least value, itself included. */
            from?: components["schemas"]["PropertyValuesInput"];
            /** @description By number, date or time, its greatest value, itself included. */
            to?: components["schemas"]["PropertyValuesInput"];
            /** @description `created_at`, which is the default, `updated_at` or `properties.<key>`. A minus sign before it reverses the order. Records without a value come last. */
            order?: string;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "records_list:output": {
            records: components["schemas"]["BusinessRecord"][];
        };
        "artifact_create_view:input": {
            /** @description What the view should show, and how. */
            prompt: string;
            /** @description By default, the start of the prompt. */
            name?: string;
            /** @description By default the prompt's words choose it, and `project_status` if none does. */
            data_scope?: components["schemas"]["ViewDataScope"];
            /**
             * @description Build it from the template even if a model is set.
             * @default false
             */
            use_template: boolean;
        };
        "artifact_create_view:output": {
            view: components["schemas"]["CustomView"];
        };
        "artifact_get_view:input": {
            id: string;
            /** @description Read this version instead. */
            version?: number;
        };
        "artifact_get_view:output": {
            view: components["schemas"]["CustomView"];
        };
        "artifact_list_view_versions:input": {
            custom_view_id: string;
            /** @default 50 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_list_view_versions:output": {
            versions: components["schemas"]["CustomViewVersion"][];
        };
        "artifact_list_views:input": {
            /** @description `draft`, `published` or `archived`. Without it, archived views are left out. */
            status?: string;
            /** @description `generated` or `dashboard`. */
            placement?: string;
            /** @description Text in the name or the prompt. */
            search?: string;
            /** @default 50 */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "artifact_list_views:output": {
            views: components["schemas"]["CustomView"][];
        };
        "artifact_propose_view_publish:input": {
            id: string;
        };
        "artifact_propose_view_publish:output": {
            view: components["schemas"]["CustomView"];
        };
        "artifact_regenerate_view:input": {
            id: string;
            /** @description Replaces a shipment view's rows, in any order. Leave it out to keep them; `[]` clears them. */
            shipments?: components["schemas"]["ShipmentInput"][];
        };
        "artifact_regenerate_view:output": {
            view: components["schemas"]["CustomView"];
            /** @description Whether this call saved a version. */
            changed: boolean;
        };
        "view_placement_set:input": {
            id: string;
            placement: components["schemas"]["ViewPlacement"];
        };
        "view_placement_set:output": {
            view: components["schemas"]["CustomView"];
        };
        "admin_webhooks_list:input": {
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "admin_webhooks_list:output": {
            webhooks: components["schemas"]["Webhook"][];
        };
        "webhook_create:input": {
            url: string;
            events: string[];
        };
        "webhook_create:output": {
            /** Format: uuid */
            id: string;
            secret: string;
        };
        "webhook_delete:input": {
            id: string;
        };
        "webhook_delete:output": {
            /** Format: uuid */
            id: string;
        };
        "webhook_delivery_list:input": {
            webhook_id: string;
            /** @description Only this delivery. */
            id?: string;
            status?: components["schemas"]["WebhookDeliveryStatus"];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "webhook_delivery_list:output": {
            deliveries: components["schemas"]["WebhookDelivery"][];
        };
        "webhook_disable:input": {
            id: string;
        };
        "webhook_disable:output": {
            webhook: components["schemas"]["Webhook"];
        };
        "webhook_enable:input": {
            id: string;
        };
        "webhook_enable:output": {
            webhook: components["schemas"]["Webhook"];
        };
        "webhook_get:input": {
            id: string;
        };
        "webhook_get:output": {
            webhook: components["schemas"]["Webhook"];
        };
        "webhook_redeliver:input": {
            delivery_id: string;
        };
        "webhook_redeliver:output": {
            delivery: components["schemas"]["WebhookDelivery"];
        };
        "webhook_rotate_secret:input": {
            id: string;
            /**
             * @description Whether the old secret also signs for 24 hours. Without that, every earlier secret ends now.
             * @default true
             */
            overlap: boolean;
        };
        "webhook_rotate_secret:output": {
            /** Format: uuid */
            id: string;
            secret: string;
        };
        "webhook_send_test:input": {
            id: string;
        };
        "webhook_send_test:output": {
            delivery: components["schemas"]["WebhookDelivery"];
        };
        "webhook_update:input": {
            id: string;
            url?: string;
            events?: string[];
            /** @description Become the endpoint's member without changing its URL. */
            take_over?: boolean;
            /** @description What the caller last saw. The change is refused if someone has changed one of these since. */
            expected?: {
                url?: string;
                events?: string[];
            };
        };
        "webhook_update:output": {
            webhook: components["schemas"]["Webhook"];
        };
        "business_pulse:input": Record<string, unknown>;
        "business_pulse:output": {
            pulse: components["schemas"]["Pulse"];
        };
        "calendar_event_create:input": {
            title: string;
            /** Format: date-time */
            starts_at: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at?: string | null;
            location?: string | null;
            description?: string | null;
            /** @default scheduled */
            status: components["schemas"]["CalendarEventStatus"];
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "calendar_event_create:output": {
            event: components["schemas"]["CalendarEvent"];
        };
        "calendar_event_delete:input": {
            /** @description The calendar event's id. */
            event_id: string;
        };
        "calendar_event_delete:output": {
            event: components["schemas"]["CalendarEvent"];
        };
        "calendar_event_export:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. */
                status?: components["schemas"]["CalendarEventStatus"] | components["schemas"]["CalendarEventStatus"][];
                /** @description One value, or a list of which any may match. Null finds records without one. */
                clientId?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /**
                 * Format: date-time
                 * @description Only events that start at or after this time.
                 */
                since?: string;
                /**
                 * Format: date-time
                 * @description Only events that start before this time.
                 */
                until?: string;
                /** @description Text to find in `title` or `location`. Case and accents make no difference. */
                search?: string;
            };
        };
        "calendar_event_export:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "calendar_event_get:input": {
            /** @description The calendar event's id. */
            event_id: string;
        };
        "calendar_event_get:output": {
            event: components["schemas"]["CalendarEvent"];
        };
        "calendar_event_import:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "calendar_event_import:output": {
            import: components["schemas"]["Import"];
        };
        "calendar_event_list:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. */
            status?: components["schemas"]["CalendarEventStatus"] | components["schemas"]["CalendarEventStatus"][];
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /**
             * Format: date-time
             * @description Only events that start at or after this time.
             */
            since?: string;
            /**
             * Format: date-time
             * @description Only events that start before this time.
             */
            until?: string;
            /** @description Text to find in `title` or `location`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `starts_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "starts_at" | "-starts_at";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "calendar_event_list:output": {
            events: components["schemas"]["CalendarEvent"][];
        };
        "calendar_event_update:input": {
            /** @description The calendar event's id. */
            event_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            title?: string;
            /** Format: date-time */
            starts_at?: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at?: string | null;
            location?: string | null;
            description?: string | null;
            status?: components["schemas"]["CalendarEventStatus"];
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "calendar_event_update:output": {
            event: components["schemas"]["CalendarEvent"];
        };
        "calendar_event_upsert:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                title?: string;
                /** Format: date-time */
                starts_at?: string;
                /**
                 * Format: date-time
                 * @description Not before `starts_at`.
                 */
                ends_at?: string | null;
                location?: string | null;
                description?: string | null;
                status?: components["schemas"]["CalendarEventStatus"];
                /** @description The client that it is for. Setting it takes access to the crm module. */
                clientId?: string | null;
            }[];
        };
        "calendar_event_upsert:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            events: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
        };
        "change_erase_record:input": {
            resource: string;
            record_id: string;
        };
        "change_erase_record:output": {
            /** @description The record and those that its deletion took along. */
            records: number;
            /** @description The changes that went from the history. */
            changes: number;
        };
        "change_list:input": {
            /** @description Only changes of this kind of record, as `module.noun`. */
            resource?: string;
            record_id?: string;
            action?: components["schemas"]["ChangeAction"];
            /**
             * Format: date-time
             * @description Only changes at or after this time.
             */
            since?: string;
            /**
             * Format: date-time
             * @description Only changes before this time.
             */
            until?: string;
            member_id?: string;
            receipt_id?: string;
            key_id?: string;
            run_id?: string;
            import_id?: string;
            /** @description Only the changes that this undo made. */
            undo_id?: string;
            /** @description Only the changes that this undo left, each with its `conflict`. */
            conflicts_of?: string;
            /**
             * @description With `at`, oldest first. By default as the cursor says, and without one newest first.
             * @enum {string}
             */
            order?: "at" | "-at";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "change_list:output": {
            changes: components["schemas"]["RecordChange"][];
            /** @description The cursor for what comes after this answer, oldest first. Later pages of a newest-first list have none. */
            resume_cursor?: string;
        };
        "change_list_activity:input": {
            /** Format: date-time */
            since?: string;
            /** Format: date-time */
            until?: string;
            key_id?: string;
            /** @description Only what this member did in person, without a key or a run. */
            member_id?: string;
            /**
             * @description Only authors of this kind.
             * @enum {string}
             */
            kind?: "key" | "run" | "import" | "undo" | "member";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "change_list_activity:output": {
            entries: {
                author: components["schemas"]["ChangeAuthor"];
                /** @description Such as `edited 200 clients and recorded 1 payment`. */
                deeds: string;
                changes: number;
                /** Format: date-time */
                first_at: string;
                /** Format: date-time */
                last_at: string;
                state: components["schemas"]["UndoState"];
                /** @description The page's stretch ends in the middle of it. */
                is_cut: boolean;
                /** @description The calls, unless a key, run, import or undo made them. */
                receipt_ids?: string[];
                samples: components["schemas"]["ToldChange"][];
            }[];
        };
        "change_list_in_words:input": {
            /** @description With the records that are part of it, such as an invoice's payments. */
            record_id?: string;
            /** Format: date-time */
            since?: string;
            /** Format: date-time */
            until?: string;
            key_id?: string;
            /** @description Only what this member did in person, without a key or a run. */
            member_id?: string;
            /** @description With the runs that it started. */
            run_id?: string;
            import_id?: string;
            undo_id?: string;
            /** @description Only the changes that this undo left. */
            conflicts_of?: string;
            /**
             * @description Only the changes that an undo would try to take back.
             * @constant
             */
            is_undoable?: true;
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "change_list_in_words:output": {
            changes: components["schemas"]["ToldChange"][];
        };
        "change_propose_undo:input": {
            receipt_ids?: string[];
            key_id?: string;
            /** @description The runs that it started are undone with it. */
            run_id?: string;
            import_id?: string;
            /** @description An earlier undo, to bring back what it took away. */
            undo_id?: string;
            /**
             * Format: date-time
             * @description Only changes at or after this time.
             */
            since?: string;
            /**
             * Format: date-time
             * @description Only changes before this time.
             */
            until?: string;
        };
        "change_propose_undo:output": {
            undo: {
                /** Format: uuid */
                id: string;
                /** @enum {string} */
                status: "running" | "completed" | "failed";
                /** @description The number of changes to take back. */
                total: number;
                /** @description How many of them it has dealt with. */
                done: number;
                /** @description How those ended. A change that went back in part is both `reverted` and among the `conflicts`. */
                counts: {
                    removed: number;
                    restored: number;
                    reverted: number;
                    /** @description The record was as before already. */
                    unchanged: number;
                    conflicts: number;
                };
                /** @description The newest that the caller may see. `change_list` gives them all, by `conflicts_of`. */
                conflicts: {
                    resource: string;
                    /** Format: uuid */
                    record_id: string;
                    record_name: string | null;
                    action: components["schemas"]["ChangeAction"];
                    fields: string[];
                    reason: string;
                }[];
            };
        };
        "describe_tool:input": {
            /** @description Its name. */
            tool: string;
            /** @description Where the input is a union, the one branch to describe, by its tag. */
            variant?: string;
        };
        "describe_tool:output": {
            name: string;
            description: string;
            /** @enum {string} */
            effect: "read" | "write" | "propose";
            input_schema?: {
                [key: string]: unknown;
            };
            /** @description Present if the schema is too long to give whole, and is an outline. Each can be given as `variant`. */
            variants?: string[];
        };
        "receipt_list:input": {
            /** @description Only calls of this tool. */
            tool?: string;
            outcome?: components["schemas"]["Outcome"];
            door?: components["schemas"]["Door"];
            /** @description Only calls made with this key. */
            key_id?: string;
            /** @description Only this run's calls. */
            run_id?: string;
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
            /** @description Leave out the successful reads that console pages make. */
            hide_console_reads?: boolean;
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
            /**
             * @description On every slice of an answer that holds a third party's words, such as a remote MCP server's.
             * @constant
             */
            untrusted?: true;
            /** @description What `untrusted` means, for a reader who has only this slice. */
            notice?: string;
            text: string;
            next_offset: number | null;
        };
        "search_tools:input": {
            /** @description The request in a few English words, or a tool's name. */
            query: string;
        };
        "search_tools:output": {
            /** @description The best matches first. */
            tools: {
                name: string;
                description: string;
                /** @enum {string} */
                effect: "read" | "write" | "propose";
            }[];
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
                write_mode: components["schemas"]["KeyWriteMode"];
                hourly_cap: components["schemas"]["KeyHourlyCap"];
                /** @description The records that count against its cap now. */
                hourly_usage: number;
            } | null;
        };
        "work_item_create:input": {
            title: string;
            description?: string | null;
            /** @default todo */
            status: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date?: string | null;
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "work_item_create:output": {
            work_item: components["schemas"]["WorkItem"];
        };
        "work_item_delete:input": {
            /** @description The work item's id. */
            work_item_id: string;
        };
        "work_item_delete:output": {
            work_item: components["schemas"]["WorkItem"];
        };
        "work_item_export:input": {
            /** @default csv */
            format: components["schemas"]["ImportExportFormat"];
            /** @description The list's filters. Without any, all are exported. */
            where?: {
                /**
                 * Format: date-time
                 * @description Only records that were created or changed at or after this time.
                 */
                updated_since?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                due_date?: string | string[] | null;
                /**
                 * Format: date
                 * @description The earliest `due_date`, itself included.
                 */
                due_date_from?: string;
                /**
                 * Format: date
                 * @description The latest `due_date`, itself included.
                 */
                due_date_to?: string;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                clientId?: string | string[] | null;
                /** @description One value, or a list of which any may match. Null finds records without one. */
                external_id?: string | string[] | null;
                /** @description One or several. `open` is `todo` or `in_progress`. `overdue` is open and due before today in UTC. */
                status?: ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue") | ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue")[];
                /**
                 * Format: date
                 * @description Only items due on or before this day.
                 */
                due_by?: string;
                /** @description Text to find in `title` or `description`. Case and accents make no difference. */
                search?: string;
            };
        };
        "work_item_export:output": {
            file: components["schemas"]["FileDownload"];
            rows: number;
            /** @description Names the links that the caller may not read. */
            warnings: string[];
        };
        "work_item_get:input": {
            /** @description The work item's id. */
            work_item_id: string;
        };
        "work_item_get:output": {
            work_item: components["schemas"]["WorkItem"];
        };
        "work_item_import:input": {
            /**
             * Format: uuid
             * @description The uploaded file.
             */
            artifact_id: string;
            map?: components["schemas"]["ImportMapInput"];
            locale?: components["schemas"]["ImportLocale"];
            sheet?: components["schemas"]["ImportSheet"];
            overwrite?: components["schemas"]["ImportOverwrite"];
            /** @default false */
            dry_run: components["schemas"]["ImportDryRun"];
            /** @default false */
            skip_invalid: components["schemas"]["ImportSkipInvalid"];
        };
        "work_item_import:output": {
            import: components["schemas"]["Import"];
        };
        "work_item_list:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            due_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `due_date`, itself included.
             */
            due_date_from?: string;
            /**
             * Format: date
             * @description The latest `due_date`, itself included.
             */
            due_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description One or several. `open` is `todo` or `in_progress`. `overdue` is open and due before today in UTC. */
            status?: ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue") | ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue")[];
            /**
             * Format: date
             * @description Only items due on or before this day.
             */
            due_by?: string;
            /** @description Text to find in `title` or `description`. Case and accents make no difference. */
            search?: string;
            /**
             * @description By default `-created_at`. A minus sign reverses the order. Records without a value come last.
             * @enum {string}
             */
            order?: "created_at" | "-created_at" | "updated_at" | "-updated_at" | "due_date" | "-due_date";
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "work_item_list:output": {
            work_items: components["schemas"]["WorkItem"][];
        };
        "work_item_summary:input": {
            /**
             * Format: date-time
             * @description Only records that were created or changed at or after this time.
             */
            updated_since?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            due_date?: string | string[] | null;
            /**
             * Format: date
             * @description The earliest `due_date`, itself included.
             */
            due_date_from?: string;
            /**
             * Format: date
             * @description The latest `due_date`, itself included.
             */
            due_date_to?: string;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            clientId?: string | string[] | null;
            /** @description One value, or a list of which any may match. Null finds records without one. */
            external_id?: string | string[] | null;
            /** @description One or several. `open` is `todo` or `in_progress`. `overdue` is open and due before today in UTC. */
            status?: ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue") | ("todo" | "in_progress" | "done" | "cancelled" | "open" | "overdue")[];
            /**
             * Format: date
             * @description Only items due on or before this day.
             */
            due_by?: string;
            /** @description Text to find in `title` or `description`. Case and accents make no difference. */
            search?: string;
            /** @description Gives one group for each combination of these. Without it, all records are counted together. */
            group_by?: ("status" | "clientId" | "due_date_month")[];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "work_item_summary:output": {
            groups: {
                status?: components["schemas"]["WorkItemStatus"];
                /**
                 * Format: uuid
                 * @description The client that it is for. Setting it takes access to the crm module.
                 */
                clientId?: string | null;
                /** @description Such as 2026-08, in UTC. */
                due_date_month?: string | null;
                count: number;
            }[];
        };
        "work_item_update:input": {
            /** @description The work item's id. */
            work_item_id: string;
            /**
             * Format: date-time
             * @description The `updated_at` that you read. If it has moved since, the change is refused.
             */
            expected_updated_at?: string;
            title?: string;
            description?: string | null;
            status?: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date?: string | null;
            /** @description The client that it is for. Setting it takes access to the crm module. */
            clientId?: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id?: string | null;
        };
        "work_item_update:output": {
            work_item: components["schemas"]["WorkItem"];
        };
        "work_item_upsert:input": {
            rows: {
                /** @description Its id in your own system. */
                external_id: string;
                title?: string;
                description?: string | null;
                status?: components["schemas"]["WorkItemStatus"];
                /**
                 * Format: date
                 * @description The item is overdue once this day has ended, in UTC.
                 */
                due_date?: string | null;
                /** @description The client that it is for. Setting it takes access to the crm module. */
                clientId?: string | null;
            }[];
        };
        "work_item_upsert:output": {
            created: number;
            updated: number;
            unchanged: number;
            /** @description In the order of `rows`. */
            work_items: {
                /** Format: uuid */
                id: string;
                external_id: string;
                /** @enum {string} */
                outcome: "created" | "updated" | "unchanged";
            }[];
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
            write_mode?: components["schemas"]["KeyWriteMode"];
            hourly_cap?: components["schemas"]["KeyHourlyCap"];
            /** Format: date-time */
            expires_at?: string;
            /** @description In place of `expires_at`. */
            expires_in_days?: number;
        };
        "workspace_key_create:output": {
            /** Format: uuid */
            id: string;
            token: string;
        };
        "workspace_key_list:input": {
            /** @description Only this key. */
            id?: string;
            /**
             * @description Only the working keys that are at their cap.
             * @constant
             */
            is_at_cap?: true;
            /**
             * Format: date-time
             * @description Only the keys revoked at or after this time.
             */
            revoked_since?: string;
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
            withdrawn_cards: number;
        };
        "workspace_key_set:input": {
            /** Format: uuid */
            id: string;
            write_mode?: components["schemas"]["KeyWriteMode"];
            hourly_cap?: components["schemas"]["KeyHourlyCap"];
        };
        "workspace_key_set:output": {
            /** Format: uuid */
            id: string;
            write_mode: components["schemas"]["KeyWriteMode"];
            hourly_cap: components["schemas"]["KeyHourlyCap"];
        };
        "workspace_list_members:input": {
            /** @description Only members whose address holds this text. */
            search?: string;
            role?: components["schemas"]["Role"];
            status?: components["schemas"]["MemberStatus"];
            /**
             * @description The most rows to return.
             * @default 50
             */
            limit: number;
            /** @description The `next_cursor` of the page before. */
            cursor?: string;
        };
        "workspace_list_members:output": {
            members: components["schemas"]["WorkspaceMember"][];
        };
        "workspace_member_invite:input": {
            /** Format: email */
            email: string;
            /** @description By default `member`. */
            role?: components["schemas"]["Role"];
            /** @description The modules that the member may not use. By default, those that an inviting admin lacks. */
            denied_modules?: string[];
        };
        "workspace_member_invite:output": {
            member: components["schemas"]["Member"];
            /** @description Only its hash is stored, so it is shown once. */
            url: string;
            /** Format: date-time */
            expires_at: string;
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
            /** @description One for each invited member whose address is not yet proven. */
            invitations: {
                /** Format: uuid */
                member_id: string;
                /** Format: date-time */
                expires_at: string;
                /** Format: date-time */
                accepted_at: string | null;
            }[];
        };
        "workspace_member_readmit:input": {
            /** Format: email */
            email: string;
        };
        "workspace_member_readmit:output": {
            /** @description Only its hash is stored, so it is shown once. */
            url: string;
            /** Format: date-time */
            expires_at: string;
        };
        "workspace_member_set:input": {
            /** Format: email */
            email: string;
            /** @description A new member's is `member`. */
            role?: components["schemas"]["Role"];
            status?: components["schemas"]["MemberStatus"];
            /** @description Only the operator sets it. */
            seat?: components["schemas"]["Seat"];
            /** @description Replaces the list of modules that the member may not use. */
            denied_modules?: string[];
            /** @description What the caller last saw. The change is refused if someone has changed one of these since. */
            expected?: {
                role?: components["schemas"]["Role"];
                status?: components["schemas"]["MemberStatus"];
                denied_modules?: string[];
            };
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
        "workspace_settings_set:input": {
            /** @description An IANA name, such as `Europe/Berlin`. */
            time_zone: string;
        };
        "workspace_settings_set:output": {
            time_zone: string;
        };
        "invoice.paid:event": {
            /** Format: uuid */
            id: string;
            invoice_number: string;
            /** @constant */
            status: "paid";
            currency: string;
            total_cents: number;
            paid_cents: number;
        };
        "contract.signed:event": {
            /** Format: uuid */
            artifact_id: string;
            /** Format: uuid */
            revision_id: string;
            content_hash: string;
            /** Format: uuid */
            signer_user_id: string;
            /** Format: date-time */
            signed_at: string;
        };
        "file.available:event": {
            /** Format: uuid */
            upload_session_id: string;
            /** Format: uuid */
            artifact_id: string;
            /** @constant */
            status: "available";
        };
        "file.held:event": {
            /** Format: uuid */
            upload_session_id: string;
            /** @constant */
            status: "held";
        };
        "run.completed:event": {
            /** Format: uuid */
            run_id: string;
            /** Format: uuid */
            session_id: string;
            /** @enum {string} */
            status: "completed" | "failed" | "cancelled";
        };
        /** @description A business or person that you work for. */
        "client.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A business or person that you work for. */
        "client.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A business or person that you work for. */
        "client.deleted:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["ClientStatus"];
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A sale that you are working on. It is always in a stage of a pipeline. */
        "deal.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["DealStatus"];
            /** Format: uuid */
            clientId: string | null;
            /** Format: uuid */
            pipelineId: string;
            /** Format: uuid */
            stageId: string;
            /** @description In the currency's minor unit. */
            value_cents: number | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A sale that you are working on. It is always in a stage of a pipeline. */
        "deal.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["DealStatus"];
            /** Format: uuid */
            clientId: string | null;
            /** Format: uuid */
            pipelineId: string;
            /** Format: uuid */
            stageId: string;
            /** @description In the currency's minor unit. */
            value_cents: number | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A sale that you are working on. It is always in a stage of a pipeline. */
        "deal.deleted:event": {
            /** Format: uuid */
            id: string;
            name: string;
            status: components["schemas"]["DealStatus"];
            /** Format: uuid */
            clientId: string | null;
            /** Format: uuid */
            pipelineId: string;
            /** Format: uuid */
            stageId: string;
            /** @description In the currency's minor unit. */
            value_cents: number | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string | null;
            /**
             * Format: date
             * @description The day that it closed, or is expected to.
             */
            close_date: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A business that might become a client. */
        "lead.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email: string | null;
            phone: string | null;
            website: string | null;
            /**
             * Format: uuid
             * @description The Lead Factory run that brought it in. Only a running one takes a new lead.
             */
            run_id: string | null;
            /**
             * Format: uuid
             * @description Null until the lead is moved to a stage.
             */
            pipeline_id: string | null;
            /** Format: uuid */
            stage_id: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A business that might become a client. */
        "lead.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email: string | null;
            phone: string | null;
            website: string | null;
            /**
             * Format: uuid
             * @description The Lead Factory run that brought it in. Only a running one takes a new lead.
             */
            run_id: string | null;
            /**
             * Format: uuid
             * @description Null until the lead is moved to a stage.
             */
            pipeline_id: string | null;
            /** Format: uuid */
            stage_id: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A business that might become a client. */
        "lead.deleted:event": {
            /** Format: uuid */
            id: string;
            name: string;
            score: components["schemas"]["LeadScore"];
            /** Format: email */
            email: string | null;
            phone: string | null;
            website: string | null;
            /**
             * Format: uuid
             * @description The Lead Factory run that brought it in. Only a running one takes a new lead.
             */
            run_id: string | null;
            /**
             * Format: uuid
             * @description Null until the lead is moved to a stage.
             */
            pipeline_id: string | null;
            /** Format: uuid */
            stage_id: string | null;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One batch of scored leads. */
        "lead_run.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Where the batch came from. */
            source: string | null;
            status: components["schemas"]["LeadRunStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One batch of scored leads. */
        "lead_run.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Where the batch came from. */
            source: string | null;
            status: components["schemas"]["LeadRunStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One batch of scored leads. */
        "lead_run.deleted:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Where the batch came from. */
            source: string | null;
            status: components["schemas"]["LeadRunStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A series of stages through which deals and leads move. */
        "pipeline.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description A label for what the pipeline is used for. */
            type: string;
            status: components["schemas"]["PipelineStatus"];
            /** @description True for exactly one pipeline of a workspace. Setting it takes it from the present one. */
            is_default: boolean;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description A series of stages through which deals and leads move. */
        "pipeline.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description A label for what the pipeline is used for. */
            type: string;
            status: components["schemas"]["PipelineStatus"];
            /** @description True for exactly one pipeline of a workspace. Setting it takes it from the present one. */
            is_default: boolean;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One step of a pipeline. */
        "pipeline_stage.created:event": {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            pipelineId: string;
            name: string;
            /** @description Its place among the pipeline's active stages, from 0. The other stages make room. */
            position: number;
            type: components["schemas"]["StageType"];
            win_probability: components["schemas"]["WinProbability"];
            /** @description True for a won or lost stage. */
            is_terminal: boolean;
            status: components["schemas"]["PipelineStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description One step of a pipeline. */
        "pipeline_stage.updated:event": {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            pipelineId: string;
            name: string;
            /** @description Its place among the pipeline's active stages, from 0. The other stages make room. */
            position: number;
            type: components["schemas"]["StageType"];
            win_probability: components["schemas"]["WinProbability"];
            /** @description True for a won or lost stage. */
            is_terminal: boolean;
            status: components["schemas"]["PipelineStatus"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Someone who has shown interest. */
        "prospect.created:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: email */
            email: string | null;
            status: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source: string | null;
            /** @description A meeting is booked. */
            booked: boolean;
            /** @description Someone should get back to them. */
            follow_up: boolean;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Someone who has shown interest. */
        "prospect.updated:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: email */
            email: string | null;
            status: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source: string | null;
            /** @description A meeting is booked. */
            booked: boolean;
            /** @description Someone should get back to them. */
            follow_up: boolean;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Someone who has shown interest. */
        "prospect.deleted:event": {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: email */
            email: string | null;
            status: components["schemas"]["ProspectStatus"];
            /** @description How they found you, such as referral. */
            source: string | null;
            /** @description A meeting is booked. */
            booked: boolean;
            /** @description Someone should get back to them. */
            follow_up: boolean;
            details?: components["schemas"]["Details"];
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description What a customer is asked to pay. Amounts are in the currency's minor unit. */
        "invoice.created:event": {
            /** Format: uuid */
            id: string;
            /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
            invoice_number: string;
            customer_name: string;
            /** Format: email */
            customer_email: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string;
            status: components["schemas"]["InvoiceStatus"];
            /** @description In the currency's minor unit. */
            total_cents: number;
            /** @description In the currency's minor unit. */
            paid_cents: number;
            /** @description The total less what is paid, or 0 for a void invoice. */
            outstanding_cents: number;
            /** Format: date */
            issue_date: string | null;
            /**
             * Format: date
             * @description Without one, the invoice is never overdue.
             */
            due_date: string | null;
            /**
             * Format: date-time
             * @description When a payment first settled it, and `invoice.paid` fired. Null for one that was created as paid.
             */
            first_settled_at: string | null;
            /**
             * Format: date-time
             * @description When it was last mailed.
             */
            last_sent_at: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description What a customer is asked to pay. Amounts are in the currency's minor unit. */
        "invoice.updated:event": {
            /** Format: uuid */
            id: string;
            /** @description Unique in the workspace. Letter case and outer spaces make no difference. */
            invoice_number: string;
            customer_name: string;
            /** Format: email */
            customer_email: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description An ISO 4217 code, in capitals. */
            currency: string;
            status: components["schemas"]["InvoiceStatus"];
            /** @description In the currency's minor unit. */
            total_cents: number;
            /** @description In the currency's minor unit. */
            paid_cents: number;
            /** @description The total less what is paid, or 0 for a void invoice. */
            outstanding_cents: number;
            /** Format: date */
            issue_date: string | null;
            /**
             * Format: date
             * @description Without one, the invoice is never overdue.
             */
            due_date: string | null;
            /**
             * Format: date-time
             * @description When a payment first settled it, and `invoice.paid` fired. Null for one that was created as paid.
             */
            first_settled_at: string | null;
            /**
             * Format: date-time
             * @description When it was last mailed.
             */
            last_sent_at: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Money received against one invoice. */
        "payment.created:event": {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            invoice_id: string;
            /** @description In the minor unit of the invoice's currency. */
            amount_cents: number;
            /** @description The invoice's currency when the payment was recorded. */
            currency: string;
            status: components["schemas"]["PaymentStatus"];
            /**
             * Format: date
             * @description By default, the day in UTC on which it is recorded.
             */
            payment_date: string;
            /** @description Such as the bank's reference. */
            reference: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Money received against one invoice. */
        "payment.updated:event": {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            invoice_id: string;
            /** @description In the minor unit of the invoice's currency. */
            amount_cents: number;
            /** @description The invoice's currency when the payment was recorded. */
            currency: string;
            status: components["schemas"]["PaymentStatus"];
            /**
             * Format: date
             * @description By default, the day in UTC on which it is recorded.
             */
            payment_date: string;
            /** @description Such as the bank's reference. */
            reference: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description An entry in the workspace's calendar. */
        "calendar_event.created:event": {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            starts_at: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at: string | null;
            location: string | null;
            description?: string | null;
            status: components["schemas"]["CalendarEventStatus"];
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description An entry in the workspace's calendar. */
        "calendar_event.updated:event": {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            starts_at: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at: string | null;
            location: string | null;
            description?: string | null;
            status: components["schemas"]["CalendarEventStatus"];
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description An entry in the workspace's calendar. */
        "calendar_event.deleted:event": {
            /** Format: uuid */
            id: string;
            title: string;
            /** Format: date-time */
            starts_at: string;
            /**
             * Format: date-time
             * @description Not before `starts_at`.
             */
            ends_at: string | null;
            location: string | null;
            description?: string | null;
            status: components["schemas"]["CalendarEventStatus"];
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Something to be done. */
        "work_item.created:event": {
            /** Format: uuid */
            id: string;
            title: string;
            description?: string | null;
            status: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Something to be done. */
        "work_item.updated:event": {
            /** Format: uuid */
            id: string;
            title: string;
            description?: string | null;
            status: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description Something to be done. */
        "work_item.deleted:event": {
            /** Format: uuid */
            id: string;
            title: string;
            description?: string | null;
            status: components["schemas"]["WorkItemStatus"];
            /**
             * Format: date
             * @description The item is overdue once this day has ended, in UTC.
             */
            due_date: string | null;
            /**
             * Format: uuid
             * @description The client that it is for. Setting it takes access to the crm module.
             */
            clientId: string | null;
            /** @description Its id in another system. It is unique in the workspace, and compared exactly. */
            external_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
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
