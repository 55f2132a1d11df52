// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_artifact_access_get = validate0;
const schema0 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};
const formats0 = formats.uuid;

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(key0 === "artifact_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema0.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema0.properties.artifact_id.type,parentSchema:schema0.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_artifact_access_preview = validate1;
const schema1 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"share":{"type":"object","properties":{"expected_updated_at":{"type":"string","format":"date-time"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"]},"add":{"type":"array","maxItems":200,"items":{"type":"string"}},"remove":{"type":"array","maxItems":200,"items":{"type":"string"}}},"additionalProperties":false},"move":{"type":"object","required":["destination_folder_id"],"properties":{"destination_folder_id":{"type":["string","null"],"format":"uuid"},"is_widening_accepted":{"type":"boolean"}},"additionalProperties":false}},"additionalProperties":false};
const formats4 = formats["date-time"];

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema1.required,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((key0 === "artifact_id") || (key0 === "share")) || (key0 === "move"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema1.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema1.properties.artifact_id.type,parentSchema:schema1.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.share !== undefined){
let data1 = data.share;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!((((key1 === "expected_updated_at") || (key1 === "inheritance_mode")) || (key1 === "add")) || (key1 === "remove"))){
if(!(errors < most1)){
break;
}
const err4 = {instancePath:instancePath+"/share",schemaPath:"#/properties/share/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema1.properties.share,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data1.expected_updated_at !== undefined){
let data2 = data1.expected_updated_at;
const _errs7 = errors;
const _errs8 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats4(data2))){
const err5 = {instancePath:instancePath+"/share/expected_updated_at",schemaPath:"#/properties/share/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema1.properties.share.properties.expected_updated_at,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/share/expected_updated_at",schemaPath:"#/properties/share/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema1.properties.share.properties.expected_updated_at.type,parentSchema:schema1.properties.share.properties.expected_updated_at,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs7 === errors;
}
if(data1.inheritance_mode !== undefined){
let data3 = data1.inheritance_mode;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/share/inheritance_mode",schemaPath:"#/properties/share/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema1.properties.share.properties.inheritance_mode.type,parentSchema:schema1.properties.share.properties.inheritance_mode,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs10 = errors;
const vSchema0 = schema1.properties.share.properties.inheritance_mode.enum;
if(!((data3 === "inherit") || (data3 === "restricted"))){
const err8 = {instancePath:instancePath+"/share/inheritance_mode",schemaPath:"#/properties/share/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema1.properties.share.properties.inheritance_mode.enum},schema:schema1.properties.share.properties.inheritance_mode.enum,parentSchema:schema1.properties.share.properties.inheritance_mode,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid1 = _errs9 === errors;
}
if(data1.add !== undefined){
let data4 = data1.add;
const _errs11 = errors;
const _errs12 = errors;
if(Array.isArray(data4)){
if(data4.length > 200){
const err9 = {instancePath:instancePath+"/share/add",schemaPath:"#/properties/share/properties/add/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema1.properties.share.properties.add,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const most2 = errors + 5000;
if(data4.length <= 5200){
let valid3 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data5 = data4[i0];
const _errs13 = errors;
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/share/add/" + i0,schemaPath:"#/properties/share/properties/add/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.share.properties.add.items.type,parentSchema:schema1.properties.share.properties.add.items,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs14 = errors;
var valid2 = _errs13 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err11 = {instancePath:instancePath+"/share/add",schemaPath:"#/properties/share/properties/add/type",keyword:"type",params:{type: "array"},schema:schema1.properties.share.properties.add.type,parentSchema:schema1.properties.share.properties.add,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid1 = _errs11 === errors;
}
if(data1.remove !== undefined){
let data6 = data1.remove;
const _errs15 = errors;
const _errs16 = errors;
if(Array.isArray(data6)){
if(data6.length > 200){
const err12 = {instancePath:instancePath+"/share/remove",schemaPath:"#/properties/share/properties/remove/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema1.properties.share.properties.remove,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const most3 = errors + 5000;
if(data6.length <= 5200){
let valid5 = true;
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data7 = data6[i1];
const _errs17 = errors;
if(typeof data7 !== "string"){
const err13 = {instancePath:instancePath+"/share/remove/" + i1,schemaPath:"#/properties/share/properties/remove/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.share.properties.remove.items.type,parentSchema:schema1.properties.share.properties.remove.items,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs18 = errors;
var valid4 = _errs17 === errors;
if(!valid4){
valid5 = false;
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/share/remove",schemaPath:"#/properties/share/properties/remove/type",keyword:"type",params:{type: "array"},schema:schema1.properties.share.properties.remove.type,parentSchema:schema1.properties.share.properties.remove,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid1 = _errs15 === errors;
}
}
else {
const err15 = {instancePath:instancePath+"/share",schemaPath:"#/properties/share/type",keyword:"type",params:{type: "object"},schema:schema1.properties.share.type,parentSchema:schema1.properties.share,data:data1};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.move !== undefined){
let data8 = data.move;
const _errs19 = errors;
const _errs20 = errors;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.destination_folder_id === undefined){
const err16 = {instancePath:instancePath+"/move",schemaPath:"#/properties/move/required",keyword:"required",params:{missingProperty: "destination_folder_id"},schema:schema1.properties.move.required,parentSchema:schema1.properties.move,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
const most4 = errors + 5000;
for(const key2 in data8){
if(!((key2 === "destination_folder_id") || (key2 === "is_widening_accepted"))){
if(!(errors < most4)){
break;
}
const err17 = {instancePath:instancePath+"/move",schemaPath:"#/properties/move/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema1.properties.move,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data8.destination_folder_id !== undefined){
let data9 = data8.destination_folder_id;
const _errs22 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err18 = {instancePath:instancePath+"/move/destination_folder_id",schemaPath:"#/properties/move/properties/destination_folder_id/type",keyword:"type",params:{type: schema1.properties.move.properties.destination_folder_id.type},schema:schema1.properties.move.properties.destination_folder_id.type,parentSchema:schema1.properties.move.properties.destination_folder_id,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs23 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats0(data9))){
const err19 = {instancePath:instancePath+"/move/destination_folder_id",schemaPath:"#/properties/move/properties/destination_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema1.properties.move.properties.destination_folder_id,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid6 = _errs22 === errors;
}
if(data8.is_widening_accepted !== undefined){
let data10 = data8.is_widening_accepted;
const _errs24 = errors;
if(typeof data10 !== "boolean"){
const err20 = {instancePath:instancePath+"/move/is_widening_accepted",schemaPath:"#/properties/move/properties/is_widening_accepted/type",keyword:"type",params:{type: "boolean"},schema:schema1.properties.move.properties.is_widening_accepted.type,parentSchema:schema1.properties.move.properties.is_widening_accepted,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs25 = errors;
var valid6 = _errs24 === errors;
}
}
else {
const err21 = {instancePath:instancePath+"/move",schemaPath:"#/properties/move/type",keyword:"type",params:{type: "object"},schema:schema1.properties.move.type,parentSchema:schema1.properties.move,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid0 = _errs19 === errors;
}
}
else {
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_artifact_apply_operation = validate2;
const schema2 = {"type":"object","required":["artifact_id","base_revision_id","operation"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"base_revision_id":{"type":"string","format":"uuid"},"change_summary":{"type":["string","null"],"maxLength":1000},"operation":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.insert_block"},"schema_version":{"const":1},"input":{"type":"object","required":["block","after_id"],"properties":{"block":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["id","type","level","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"heading"},"level":{"type":"integer","minimum":1,"maximum":6},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"paragraph"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"quote"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","items"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"list"},"ordered":{"type":"boolean"},"items":{"type":"array","items":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","columns","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"table"},"columns":{"type":"array","maxItems":63,"items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}},"rows":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}}}},"additionalProperties":false},{"type":"object","required":["id","type","text"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"code"},"language":{"type":["string","null"]},"text":{"type":"string"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"divider"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"page_break"}},"additionalProperties":false}]},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.replace_block"},"schema_version":{"const":1},"input":{"type":"object","required":["block_id","block"],"properties":{"block_id":{"type":"string","minLength":1,"maxLength":200},"block":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["id","type","level","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"heading"},"level":{"type":"integer","minimum":1,"maximum":6},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"paragraph"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"quote"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","items"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"list"},"ordered":{"type":"boolean"},"items":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false},{"type":"object","required":["id","type","columns","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"table"},"columns":{"type":"array","maxItems":63,"items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}},"rows":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}}}},"additionalProperties":false},{"type":"object","required":["id","type","text"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"code"},"language":{"type":["string","null"]},"text":{"type":"string"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"divider"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"page_break"}},"additionalProperties":false}]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.delete_block"},"schema_version":{"const":1},"input":{"type":"object","required":["block_id"],"properties":{"block_id":{"type":"string","minLength":1,"maxLength":200}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.move_block"},"schema_version":{"const":1},"input":{"type":"object","required":["block_id","after_id"],"properties":{"block_id":{"type":"string","minLength":1,"maxLength":200},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.replace_text"},"schema_version":{"const":1},"input":{"type":"object","required":["find","replace"],"properties":{"find":{"type":"string","minLength":1},"replace":{"type":"string"},"block_id":{"type":"string","minLength":1,"maxLength":200},"occurrence":{"anyOf":[{"type":"integer","minimum":1,"maximum":9007199254740991},{"type":"string","const":"all"}]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.set_blocks"},"schema_version":{"const":1},"input":{"type":"object","required":["blocks"],"properties":{"blocks":{"type":"array","items":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["id","type","level","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"heading"},"level":{"type":"integer","minimum":1,"maximum":6},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"paragraph"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"quote"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","items"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"list"},"ordered":{"type":"boolean"},"items":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false},{"type":"object","required":["id","type","columns","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"table"},"columns":{"type":"array","maxItems":63,"items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}},"rows":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}}}},"additionalProperties":false},{"type":"object","required":["id","type","text"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"code"},"language":{"type":["string","null"]},"text":{"type":"string"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"divider"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"page_break"}},"additionalProperties":false}]}}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"doc.set_title"},"schema_version":{"const":1},"input":{"type":"object","required":["title"],"properties":{"title":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.set_cells"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","cells"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"cells":{"type":"array","minItems":1,"items":{"type":"object","required":["cell","value"],"properties":{"cell":{"type":"string","pattern":"^[A-Za-z]{1,3}[1-9][0-9]{0,6}$"},"value":{"type":["string","number","boolean","null"],"maxLength":32767}},"additionalProperties":false}}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.insert_rows"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","rows"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"row":{"type":"integer","minimum":1,"maximum":1048576},"rows":{"type":"array","minItems":1,"items":{"type":"array","maxItems":16384,"items":{"type":["string","number","boolean","null"],"maxLength":32767}}}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.delete_rows"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","row"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"row":{"type":"integer","minimum":1,"maximum":1048576},"count":{"type":"integer","minimum":1,"maximum":9007199254740991}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.insert_columns"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","column"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"column":{"type":"string","pattern":"^[A-Za-z]{1,3}$"},"count":{"type":"integer","minimum":1,"maximum":9007199254740991}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.delete_columns"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","column"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"column":{"type":"string","pattern":"^[A-Za-z]{1,3}$"},"count":{"type":"integer","minimum":1,"maximum":9007199254740991}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.insert_sheet"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet","after_id"],"properties":{"sheet":{"type":"object","required":["id","name","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"name":{"type":"string","minLength":1,"maxLength":31,"pattern":"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},"rows":{"type":"array","maxItems":1048576,"items":{"type":"array","maxItems":16384,"items":{"type":["string","number","boolean","null"],"maxLength":32767}}}},"additionalProperties":false},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.rename_sheet"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","name"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"name":{"type":"string","minLength":1,"maxLength":31,"pattern":"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.delete_sheet"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"sheet.move_sheet"},"schema_version":{"const":1},"input":{"type":"object","required":["sheet_id","after_id"],"properties":{"sheet_id":{"type":"string","minLength":1,"maxLength":200},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"slide.insert_slide"},"schema_version":{"const":1},"input":{"type":"object","required":["slide","after_id"],"properties":{"slide":{"type":"object","required":["id"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"title":{"type":"string"},"subtitle":{"type":"string"},"bullets":{"type":"array","items":{"type":"string"}},"notes":{"type":"string"}},"additionalProperties":false},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"slide.replace_slide"},"schema_version":{"const":1},"input":{"type":"object","required":["slide_id","slide"],"properties":{"slide_id":{"type":"string","minLength":1,"maxLength":200},"slide":{"type":"object","required":["id"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"title":{"type":"string"},"subtitle":{"type":"string"},"bullets":{"type":"array","items":{"type":"string"}},"notes":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"slide.delete_slide"},"schema_version":{"const":1},"input":{"type":"object","required":["slide_id"],"properties":{"slide_id":{"type":"string","minLength":1,"maxLength":200}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"slide.move_slide"},"schema_version":{"const":1},"input":{"type":"object","required":["slide_id","after_id"],"properties":{"slide_id":{"type":"string","minLength":1,"maxLength":200},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"slide.replace_text"},"schema_version":{"const":1},"input":{"type":"object","required":["find","replace"],"properties":{"find":{"type":"string","minLength":1},"replace":{"type":"string"},"slide_id":{"type":"string","minLength":1,"maxLength":200},"occurrence":{"anyOf":[{"type":"integer","minimum":1,"maximum":9007199254740991},{"type":"string","const":"all"}]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"form.insert_field"},"schema_version":{"const":1},"input":{"type":"object","required":["field","after_id"],"properties":{"field":{"type":"object","required":["id","type","label"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"type":"string","enum":["text","long_text","number","date","email","checkbox","choice","multiple_choice"]},"label":{"type":"string","minLength":1},"help":{"type":"string"},"required":{"type":"boolean"},"options":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","minLength":1}}},"additionalProperties":false},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"form.replace_field"},"schema_version":{"const":1},"input":{"type":"object","required":["field_id","field"],"properties":{"field_id":{"type":"string","minLength":1,"maxLength":200},"field":{"type":"object","required":["id","type","label"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"type":"string","enum":["text","long_text","number","date","email","checkbox","choice","multiple_choice"]},"label":{"type":"string","minLength":1},"help":{"type":"string"},"required":{"type":"boolean"},"options":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","minLength":1}}},"additionalProperties":false}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"form.delete_field"},"schema_version":{"const":1},"input":{"type":"object","required":["field_id"],"properties":{"field_id":{"type":"string","minLength":1,"maxLength":200}},"additionalProperties":false}},"additionalProperties":false},{"type":"object","required":["type","schema_version","input"],"properties":{"type":{"const":"form.move_field"},"schema_version":{"const":1},"input":{"type":"object","required":["field_id","after_id"],"properties":{"field_id":{"type":"string","minLength":1,"maxLength":200},"after_id":{"type":["string","null"]}},"additionalProperties":false}},"additionalProperties":false}]}},"additionalProperties":false,"$defs":{"DocumentListItem":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}};
const func0 = require("ajv/dist/runtime/ucs2length").default;
const schema3 = {"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false};
const wrapper0 = {validate: validate3};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inlines === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema3.required,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "inlines") || (key0 === "children"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.inlines !== undefined){
let data0 = data.inlines;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
const most1 = errors + 5000;
if(true){
let valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data1 = data0[i0];
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.text === undefined){
const err2 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema3.properties.inlines.items.required,parentSchema:schema3.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!((key1 === "text") || (key1 === "marks"))){
if(!(errors < most2)){
break;
}
const err3 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema3.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.text !== undefined){
let data2 = data1.text;
const _errs7 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/inlines/" + i0+"/text",schemaPath:"#/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema3.properties.inlines.items.properties.text.type,parentSchema:schema3.properties.inlines.items.properties.text,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs8 = errors;
var valid3 = _errs7 === errors;
}
if(data1.marks !== undefined){
let data3 = data1.marks;
const _errs9 = errors;
const _errs10 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
const _errs11 = errors;
}
else {
const err5 = {instancePath:instancePath+"/inlines/" + i0+"/marks",schemaPath:"#/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema3.properties.inlines.items.properties.marks.type,parentSchema:schema3.properties.inlines.items.properties.marks,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs9 === errors;
}
}
else {
const err6 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema3.properties.inlines.items.type,parentSchema:schema3.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs4 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/inlines",schemaPath:"#/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema3.properties.inlines.type,parentSchema:schema3.properties.inlines,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.children !== undefined){
let data4 = data.children;
const _errs12 = errors;
const _errs13 = errors;
if(Array.isArray(data4)){
const most3 = errors + 5000;
if(true){
let valid5 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data5 = data4[i1];
const _errs14 = errors;
if(!(wrapper0.validate(data5, {instancePath:instancePath+"/children/" + i1,parentData:data4,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : addErrors(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
else {
}
var valid4 = _errs14 === errors;
if(!valid4){
valid5 = false;
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/children",schemaPath:"#/properties/children/type",keyword:"type",params:{type: "array"},schema:schema3.properties.children.type,parentSchema:schema3.properties.children,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs12 === errors;
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

const pattern0 = new RegExp("^[A-Za-z]{1,3}[1-9][0-9]{0,6}$", "u");
const pattern1 = new RegExp("^[A-Za-z]{1,3}$", "u");
const pattern3 = new RegExp("^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$", "u");

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.base_revision_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "base_revision_id"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.operation === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "operation"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((key0 === "artifact_id") || (key0 === "base_revision_id")) || (key0 === "change_summary")) || (key0 === "operation"))){
if(!(errors < most0)){
break;
}
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema2.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.artifact_id.type,parentSchema:schema2.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.base_revision_id !== undefined){
let data1 = data.base_revision_id;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err6 = {instancePath:instancePath+"/base_revision_id",schemaPath:"#/properties/base_revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema2.properties.base_revision_id,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/base_revision_id",schemaPath:"#/properties/base_revision_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.base_revision_id.type,parentSchema:schema2.properties.base_revision_id,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.change_summary !== undefined){
let data2 = data.change_summary;
const _errs6 = errors;
if((typeof data2 !== "string") && (data2 !== null)){
const err8 = {instancePath:instancePath+"/change_summary",schemaPath:"#/properties/change_summary/type",keyword:"type",params:{type: schema2.properties.change_summary.type},schema:schema2.properties.change_summary.type,parentSchema:schema2.properties.change_summary,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length > 2000){
const err9 = {instancePath:instancePath+"/change_summary",schemaPath:"#/properties/change_summary/maxLength",keyword:"maxLength",params:{limit: 1000},schema:1000,parentSchema:schema2.properties.change_summary,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data2) > 1000){
const err10 = {instancePath:instancePath+"/change_summary",schemaPath:"#/properties/change_summary/maxLength",keyword:"maxLength",params:{limit: 1000},schema:1000,parentSchema:schema2.properties.change_summary,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
var valid0 = _errs6 === errors;
}
if(data.operation !== undefined){
let data3 = data.operation;
const _errs8 = errors;
const _errs9 = errors;
const _errs10 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let valid1 = false;
const tag0 = data3.type;
if(typeof tag0 == "string"){
if(false){
}
else if(tag0 === "doc.insert_block"){
const _errs11 = errors;
const _errs12 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err11 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.schema_version === undefined){
const err12 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/0/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.input === undefined){
const err13 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/0/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs13 = errors;
const most1 = errors + 5000;
for(const key1 in data3){
if(!(((key1 === "type") || (key1 === "schema_version")) || (key1 === "input"))){
if(!(errors < most1)){
break;
}
const err14 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.operation.oneOf[0],data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data3.type !== undefined){
let data4 = data3.type;
const _errs14 = errors;
if("doc.insert_block" !== data4){
const err15 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "doc.insert_block"},schema:"doc.insert_block",parentSchema:schema2.properties.operation.oneOf[0].properties.type,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid3 = _errs14 === errors;
}
if(data3.schema_version !== undefined){
let data5 = data3.schema_version;
const _errs15 = errors;
if(1 !== data5){
const err16 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/0/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.schema_version,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid3 = _errs15 === errors;
}
if(data3.input !== undefined){
let data6 = data3.input;
const _errs16 = errors;
const _errs17 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.block === undefined){
const err17 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/0/properties/input/required",keyword:"required",params:{missingProperty: "block"},schema:schema2.properties.operation.oneOf[0].properties.input.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6.after_id === undefined){
const err18 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/0/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[0].properties.input.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs18 = errors;
const most2 = errors + 5000;
for(const key2 in data6){
if(!((key2 === "block") || (key2 === "after_id"))){
if(!(errors < most2)){
break;
}
const err19 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/0/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data6.block !== undefined){
let data7 = data6.block;
const _errs19 = errors;
const _errs20 = errors;
const _errs21 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
let valid5 = false;
const tag1 = data7.type;
if(typeof tag1 == "string"){
if(false){
}
else if(tag1 === "heading"){
const _errs22 = errors;
const _errs23 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err20 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7.type === undefined){
const err21 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data7.level === undefined){
const err22 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "level"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7.inlines === undefined){
const err23 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs24 = errors;
const most3 = errors + 5000;
for(const key3 in data7){
if(!((((key3 === "id") || (key3 === "type")) || (key3 === "level")) || (key3 === "inlines"))){
if(!(errors < most3)){
break;
}
const err24 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data7.id !== undefined){
let data8 = data7.id;
const _errs25 = errors;
const _errs26 = errors;
if(typeof data8 === "string"){
if(data8.length > 400){
const err25 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.id,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
else {
if(func0(data8) > 200){
const err26 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.id,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data8.length < 2){
if(func0(data8) < 1){
const err27 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.id,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.id,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid7 = _errs25 === errors;
}
if(data7.type !== undefined){
let data9 = data7.type;
const _errs27 = errors;
if("heading" !== data9){
const err29 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "heading"},schema:"heading",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.type,data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid7 = _errs27 === errors;
}
if(data7.level !== undefined){
let data10 = data7.level;
const _errs28 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err30 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/level/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.level.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.level,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs29 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 6 || isNaN(data10)){
const err31 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/level/maximum",keyword:"maximum",params:{comparison: "<=", limit: 6},schema:6,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.level,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err32 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/level/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.level,data:data10};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var valid7 = _errs28 === errors;
}
if(data7.inlines !== undefined){
let data11 = data7.inlines;
const _errs30 = errors;
const _errs31 = errors;
if(Array.isArray(data11)){
const most4 = errors + 5000;
if(true){
let valid9 = true;
const len0 = data11.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most4)){
break;
}
let data12 = data11[i0];
const _errs32 = errors;
const _errs33 = errors;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.text === undefined){
const err33 = {instancePath:instancePath+"/operation/input/block/inlines/" + i0,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data12};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs34 = errors;
const most5 = errors + 5000;
for(const key4 in data12){
if(!((key4 === "text") || (key4 === "marks"))){
if(!(errors < most5)){
break;
}
const err34 = {instancePath:instancePath+"/operation/input/block/inlines/" + i0,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data12.text !== undefined){
let data13 = data12.text;
const _errs35 = errors;
if(typeof data13 !== "string"){
const err35 = {instancePath:instancePath+"/operation/input/block/inlines/" + i0+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.text,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const _errs36 = errors;
var valid10 = _errs35 === errors;
}
if(data12.marks !== undefined){
let data14 = data12.marks;
const _errs37 = errors;
const _errs38 = errors;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
const _errs39 = errors;
}
else {
const err36 = {instancePath:instancePath+"/operation/input/block/inlines/" + i0+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.marks,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var valid10 = _errs37 === errors;
}
}
else {
const err37 = {instancePath:instancePath+"/operation/input/block/inlines/" + i0,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var valid8 = _errs32 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err38 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].properties.inlines,data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid7 = _errs30 === errors;
}
}
else {
const err39 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[0],data:data7};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid6 = _errs22 === errors;
valid5 = valid6;
}
else if(tag1 === "paragraph"){
const _errs40 = errors;
const _errs41 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err40 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1],data:data7};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data7.type === undefined){
const err41 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1],data:data7};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data7.inlines === undefined){
const err42 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1],data:data7};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const _errs42 = errors;
const most6 = errors + 5000;
for(const key5 in data7){
if(!(((key5 === "id") || (key5 === "type")) || (key5 === "inlines"))){
if(!(errors < most6)){
break;
}
const err43 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1],data:data7};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data7.id !== undefined){
let data15 = data7.id;
const _errs43 = errors;
const _errs44 = errors;
if(typeof data15 === "string"){
if(data15.length > 400){
const err44 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.id,data:data15};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
else {
if(func0(data15) > 200){
const err45 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.id,data:data15};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data15.length < 2){
if(func0(data15) < 1){
const err46 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.id,data:data15};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.id,data:data15};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid12 = _errs43 === errors;
}
if(data7.type !== undefined){
let data16 = data7.type;
const _errs45 = errors;
if("paragraph" !== data16){
const err48 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "paragraph"},schema:"paragraph",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.type,data:data16};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
var valid12 = _errs45 === errors;
}
if(data7.inlines !== undefined){
let data17 = data7.inlines;
const _errs46 = errors;
const _errs47 = errors;
if(Array.isArray(data17)){
const most7 = errors + 5000;
if(true){
let valid14 = true;
const len1 = data17.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most7)){
break;
}
let data18 = data17[i1];
const _errs48 = errors;
const _errs49 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.text === undefined){
const err49 = {instancePath:instancePath+"/operation/input/block/inlines/" + i1,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
const _errs50 = errors;
const most8 = errors + 5000;
for(const key6 in data18){
if(!((key6 === "text") || (key6 === "marks"))){
if(!(errors < most8)){
break;
}
const err50 = {instancePath:instancePath+"/operation/input/block/inlines/" + i1,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data18.text !== undefined){
let data19 = data18.text;
const _errs51 = errors;
if(typeof data19 !== "string"){
const err51 = {instancePath:instancePath+"/operation/input/block/inlines/" + i1+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.text,data:data19};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
const _errs52 = errors;
var valid15 = _errs51 === errors;
}
if(data18.marks !== undefined){
let data20 = data18.marks;
const _errs53 = errors;
const _errs54 = errors;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
const _errs55 = errors;
}
else {
const err52 = {instancePath:instancePath+"/operation/input/block/inlines/" + i1+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.marks,data:data20};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
var valid15 = _errs53 === errors;
}
}
else {
const err53 = {instancePath:instancePath+"/operation/input/block/inlines/" + i1,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
var valid13 = _errs48 === errors;
if(!valid13){
valid14 = false;
}
}
}
}
else {
const err54 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].properties.inlines,data:data17};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
var valid12 = _errs46 === errors;
}
}
else {
const err55 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[1],data:data7};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid11 = _errs40 === errors;
valid5 = valid11;
}
else if(tag1 === "quote"){
const _errs56 = errors;
const _errs57 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err56 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2],data:data7};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(data7.type === undefined){
const err57 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2],data:data7};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(data7.inlines === undefined){
const err58 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2],data:data7};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
const _errs58 = errors;
const most9 = errors + 5000;
for(const key7 in data7){
if(!(((key7 === "id") || (key7 === "type")) || (key7 === "inlines"))){
if(!(errors < most9)){
break;
}
const err59 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2],data:data7};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data7.id !== undefined){
let data21 = data7.id;
const _errs59 = errors;
const _errs60 = errors;
if(typeof data21 === "string"){
if(data21.length > 400){
const err60 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.id,data:data21};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
else {
if(func0(data21) > 200){
const err61 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.id,data:data21};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data21.length < 2){
if(func0(data21) < 1){
const err62 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.id,data:data21};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.id,data:data21};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid17 = _errs59 === errors;
}
if(data7.type !== undefined){
let data22 = data7.type;
const _errs61 = errors;
if("quote" !== data22){
const err64 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "quote"},schema:"quote",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.type,data:data22};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var valid17 = _errs61 === errors;
}
if(data7.inlines !== undefined){
let data23 = data7.inlines;
const _errs62 = errors;
const _errs63 = errors;
if(Array.isArray(data23)){
const most10 = errors + 5000;
if(true){
let valid19 = true;
const len2 = data23.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most10)){
break;
}
let data24 = data23[i2];
const _errs64 = errors;
const _errs65 = errors;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.text === undefined){
const err65 = {instancePath:instancePath+"/operation/input/block/inlines/" + i2,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
const _errs66 = errors;
const most11 = errors + 5000;
for(const key8 in data24){
if(!((key8 === "text") || (key8 === "marks"))){
if(!(errors < most11)){
break;
}
const err66 = {instancePath:instancePath+"/operation/input/block/inlines/" + i2,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data24.text !== undefined){
let data25 = data24.text;
const _errs67 = errors;
if(typeof data25 !== "string"){
const err67 = {instancePath:instancePath+"/operation/input/block/inlines/" + i2+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.text,data:data25};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
const _errs68 = errors;
var valid20 = _errs67 === errors;
}
if(data24.marks !== undefined){
let data26 = data24.marks;
const _errs69 = errors;
const _errs70 = errors;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
const _errs71 = errors;
}
else {
const err68 = {instancePath:instancePath+"/operation/input/block/inlines/" + i2+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.marks,data:data26};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
var valid20 = _errs69 === errors;
}
}
else {
const err69 = {instancePath:instancePath+"/operation/input/block/inlines/" + i2,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var valid18 = _errs64 === errors;
if(!valid18){
valid19 = false;
}
}
}
}
else {
const err70 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].properties.inlines,data:data23};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
var valid17 = _errs62 === errors;
}
}
else {
const err71 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[2],data:data7};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var valid16 = _errs56 === errors;
valid5 = valid16;
}
else if(tag1 === "list"){
const _errs72 = errors;
const _errs73 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err72 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3],data:data7};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
if(data7.type === undefined){
const err73 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3],data:data7};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
if(data7.items === undefined){
const err74 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "items"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3],data:data7};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
const _errs74 = errors;
const most12 = errors + 5000;
for(const key9 in data7){
if(!((((key9 === "id") || (key9 === "type")) || (key9 === "ordered")) || (key9 === "items"))){
if(!(errors < most12)){
break;
}
const err75 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3],data:data7};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data7.id !== undefined){
let data27 = data7.id;
const _errs75 = errors;
const _errs76 = errors;
if(typeof data27 === "string"){
if(data27.length > 400){
const err76 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.id,data:data27};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
else {
if(func0(data27) > 200){
const err77 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.id,data:data27};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data27.length < 2){
if(func0(data27) < 1){
const err78 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.id,data:data27};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
}
else {
const err79 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.id,data:data27};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid22 = _errs75 === errors;
}
if(data7.type !== undefined){
let data28 = data7.type;
const _errs77 = errors;
if("list" !== data28){
const err80 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "list"},schema:"list",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.type,data:data28};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid22 = _errs77 === errors;
}
if(data7.ordered !== undefined){
let data29 = data7.ordered;
const _errs78 = errors;
if(typeof data29 !== "boolean"){
const err81 = {instancePath:instancePath+"/operation/input/block/ordered",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/ordered/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.ordered.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.ordered,data:data29};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
const _errs79 = errors;
var valid22 = _errs78 === errors;
}
if(data7.items !== undefined){
let data30 = data7.items;
const _errs80 = errors;
const _errs81 = errors;
if(Array.isArray(data30)){
const most13 = errors + 5000;
if(true){
let valid24 = true;
const len3 = data30.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most13)){
break;
}
let data31 = data30[i3];
const _errs82 = errors;
const _errs83 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.inlines === undefined){
const err82 = {instancePath:instancePath+"/operation/input/block/items/" + i3,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items,data:data31};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
const _errs84 = errors;
const most14 = errors + 5000;
for(const key10 in data31){
if(!((key10 === "inlines") || (key10 === "children"))){
if(!(errors < most14)){
break;
}
const err83 = {instancePath:instancePath+"/operation/input/block/items/" + i3,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items,data:data31};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data31.inlines !== undefined){
let data32 = data31.inlines;
const _errs85 = errors;
const _errs86 = errors;
if(Array.isArray(data32)){
const most15 = errors + 5000;
if(true){
let valid27 = true;
const len4 = data32.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most15)){
break;
}
let data33 = data32[i4];
const _errs87 = errors;
const _errs88 = errors;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if(data33.text === undefined){
const err84 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines/" + i4,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items,data:data33};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
const _errs89 = errors;
const most16 = errors + 5000;
for(const key11 in data33){
if(!((key11 === "text") || (key11 === "marks"))){
if(!(errors < most16)){
break;
}
const err85 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines/" + i4,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items,data:data33};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data33.text !== undefined){
let data34 = data33.text;
const _errs90 = errors;
if(typeof data34 !== "string"){
const err86 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines/" + i4+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.properties.text,data:data34};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
const _errs91 = errors;
var valid28 = _errs90 === errors;
}
if(data33.marks !== undefined){
let data35 = data33.marks;
const _errs92 = errors;
const _errs93 = errors;
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
const _errs94 = errors;
}
else {
const err87 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines/" + i4+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.properties.marks,data:data35};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var valid28 = _errs92 === errors;
}
}
else {
const err88 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines/" + i4,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.items,data:data33};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var valid26 = _errs87 === errors;
if(!valid26){
valid27 = false;
}
}
}
}
else {
const err89 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.inlines,data:data32};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var valid25 = _errs85 === errors;
}
if(data31.children !== undefined){
let data36 = data31.children;
const _errs95 = errors;
const _errs96 = errors;
if(Array.isArray(data36)){
const most17 = errors + 5000;
if(true){
let valid30 = true;
const len5 = data36.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most17)){
break;
}
let data37 = data36[i5];
const _errs97 = errors;
if(!(validate3(data37, {instancePath:instancePath+"/operation/input/block/items/" + i3+"/children/" + i5,parentData:data36,parentDataProperty:i5,rootData}))){
vErrors = vErrors === null ? validate3.errors : addErrors(vErrors, validate3.errors);
errors = vErrors.length;
}
else {
}
var valid29 = _errs97 === errors;
if(!valid29){
valid30 = false;
}
}
}
}
else {
const err90 = {instancePath:instancePath+"/operation/input/block/items/" + i3+"/children",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/properties/children/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.children.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.properties.children,data:data36};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
var valid25 = _errs95 === errors;
}
}
else {
const err91 = {instancePath:instancePath+"/operation/input/block/items/" + i3,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.items,data:data31};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var valid23 = _errs82 === errors;
if(!valid23){
valid24 = false;
}
}
}
}
else {
const err92 = {instancePath:instancePath+"/operation/input/block/items",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/properties/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].properties.items,data:data30};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
var valid22 = _errs80 === errors;
}
}
else {
const err93 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[3],data:data7};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
var valid21 = _errs72 === errors;
valid5 = valid21;
}
else if(tag1 === "table"){
const _errs98 = errors;
const _errs99 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err94 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
if(data7.type === undefined){
const err95 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
if(data7.columns === undefined){
const err96 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "columns"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
if(data7.rows === undefined){
const err97 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
const _errs100 = errors;
const most18 = errors + 5000;
for(const key12 in data7){
if(!((((key12 === "id") || (key12 === "type")) || (key12 === "columns")) || (key12 === "rows"))){
if(!(errors < most18)){
break;
}
const err98 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data7.id !== undefined){
let data38 = data7.id;
const _errs101 = errors;
const _errs102 = errors;
if(typeof data38 === "string"){
if(data38.length > 400){
const err99 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.id,data:data38};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
else {
if(func0(data38) > 200){
const err100 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.id,data:data38};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data38.length < 2){
if(func0(data38) < 1){
const err101 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.id,data:data38};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
else {
const err102 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.id,data:data38};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
var valid32 = _errs101 === errors;
}
if(data7.type !== undefined){
let data39 = data7.type;
const _errs103 = errors;
if("table" !== data39){
const err103 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "table"},schema:"table",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.type,data:data39};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
var valid32 = _errs103 === errors;
}
if(data7.columns !== undefined){
let data40 = data7.columns;
const _errs104 = errors;
const _errs105 = errors;
if(Array.isArray(data40)){
if(data40.length > 63){
const err104 = {instancePath:instancePath+"/operation/input/block/columns",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/maxItems",keyword:"maxItems",params:{limit: 63},schema:63,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns,data:data40};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
const most19 = errors + 5000;
if(data40.length <= 5063){
let valid34 = true;
const len6 = data40.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most19)){
break;
}
let data41 = data40[i6];
const _errs106 = errors;
const _errs107 = errors;
if((typeof data41 !== "string") && (!((typeof data41 == "number") && (isFinite(data41))))){
let valid35 = false;
var _valid0 = false;
if(!((typeof data41 !== "string") && (!((typeof data41 == "number") && (isFinite(data41)))))){
const _errs108 = errors;
if((typeof data41 !== "string") && (!((typeof data41 == "number") && (isFinite(data41))))){
const err105 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0],data:data41};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
const _errs109 = errors;
var _valid0 = _errs108 === errors;
}
valid35 = valid35 || _valid0;
if(!valid35){
var _valid0 = false;
if(!(!(Array.isArray(data41)))){
const _errs110 = errors;
const _errs111 = errors;
if(Array.isArray(data41)){
const most20 = errors + 5000;
if(true){
let valid37 = true;
const len7 = data41.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most20)){
break;
}
let data42 = data41[i7];
const _errs112 = errors;
const _errs113 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.text === undefined){
const err106 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/" + i7,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data42};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
const _errs114 = errors;
const most21 = errors + 5000;
for(const key13 in data42){
if(!((key13 === "text") || (key13 === "marks"))){
if(!(errors < most21)){
break;
}
const err107 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/" + i7,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data42};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data42.text !== undefined){
let data43 = data42.text;
const _errs115 = errors;
if(typeof data43 !== "string"){
const err108 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/" + i7+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.text,data:data43};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
const _errs116 = errors;
var valid38 = _errs115 === errors;
}
if(data42.marks !== undefined){
let data44 = data42.marks;
const _errs117 = errors;
const _errs118 = errors;
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
const _errs119 = errors;
}
else {
const err109 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/" + i7+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks,data:data44};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
var valid38 = _errs117 === errors;
}
}
else {
const err110 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/" + i7,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data42};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
var valid36 = _errs112 === errors;
if(!valid36){
valid37 = false;
}
}
}
}
else {
const err111 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1],data:data41};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
var _valid0 = _errs110 === errors;
}
valid35 = valid35 || _valid0;
if(!valid35){
var _valid0 = false;
if(!(!(data41 && typeof data41 == "object" && !Array.isArray(data41)))){
const _errs120 = errors;
const _errs121 = errors;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41.inlines === undefined){
const err112 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data41};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
const _errs122 = errors;
const most22 = errors + 5000;
for(const key14 in data41){
if(!(key14 === "inlines")){
if(!(errors < most22)){
break;
}
const err113 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data41};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data41.inlines !== undefined){
let data45 = data41.inlines;
const _errs123 = errors;
const _errs124 = errors;
if(Array.isArray(data45)){
const most23 = errors + 5000;
if(true){
let valid41 = true;
const len8 = data45.length;
for(let i8=0; i8<len8; i8++){
if(!(errors < most23)){
break;
}
let data46 = data45[i8];
const _errs125 = errors;
const _errs126 = errors;
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.text === undefined){
const err114 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines/" + i8,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data46};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
const _errs127 = errors;
const most24 = errors + 5000;
for(const key15 in data46){
if(!((key15 === "text") || (key15 === "marks"))){
if(!(errors < most24)){
break;
}
const err115 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines/" + i8,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data46};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data46.text !== undefined){
let data47 = data46.text;
const _errs128 = errors;
if(typeof data47 !== "string"){
const err116 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines/" + i8+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text,data:data47};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
const _errs129 = errors;
var valid42 = _errs128 === errors;
}
if(data46.marks !== undefined){
let data48 = data46.marks;
const _errs130 = errors;
const _errs131 = errors;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
const _errs132 = errors;
}
else {
const err117 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines/" + i8+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks,data:data48};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
var valid42 = _errs130 === errors;
}
}
else {
const err118 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines/" + i8,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data46};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
var valid40 = _errs125 === errors;
if(!valid40){
valid41 = false;
}
}
}
}
else {
const err119 = {instancePath:instancePath+"/operation/input/block/columns/" + i6+"/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines,data:data45};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
var valid39 = _errs123 === errors;
}
}
else {
const err120 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data41};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
var _valid0 = _errs120 === errors;
}
valid35 = valid35 || _valid0;
if(!valid35){
}
}
}
if(!valid35){
const err121 = {instancePath:instancePath+"/operation/input/block/columns/" + i6,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.items,data:data41};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
else {
errors = _errs107;
if(vErrors !== null){
if(_errs107){
vErrors.length = _errs107;
}
else {
vErrors = null;
}
}
}
}
var valid33 = _errs106 === errors;
if(!valid33){
valid34 = false;
}
}
}
}
else {
const err122 = {instancePath:instancePath+"/operation/input/block/columns",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/columns/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.columns,data:data40};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
var valid32 = _errs104 === errors;
}
if(data7.rows !== undefined){
let data49 = data7.rows;
const _errs133 = errors;
const _errs134 = errors;
if(Array.isArray(data49)){
const most25 = errors + 5000;
if(true){
let valid44 = true;
const len9 = data49.length;
for(let i9=0; i9<len9; i9++){
if(!(errors < most25)){
break;
}
let data50 = data49[i9];
const _errs135 = errors;
const _errs136 = errors;
if(Array.isArray(data50)){
const most26 = errors + 5000;
if(true){
let valid46 = true;
const len10 = data50.length;
for(let i10=0; i10<len10; i10++){
if(!(errors < most26)){
break;
}
let data51 = data50[i10];
const _errs137 = errors;
const _errs138 = errors;
if((typeof data51 !== "string") && (!((typeof data51 == "number") && (isFinite(data51))))){
let valid47 = false;
var _valid1 = false;
if(!((typeof data51 !== "string") && (!((typeof data51 == "number") && (isFinite(data51)))))){
const _errs139 = errors;
if((typeof data51 !== "string") && (!((typeof data51 == "number") && (isFinite(data51))))){
const err123 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0],data:data51};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
const _errs140 = errors;
var _valid1 = _errs139 === errors;
}
valid47 = valid47 || _valid1;
if(!valid47){
var _valid1 = false;
if(!(!(Array.isArray(data51)))){
const _errs141 = errors;
const _errs142 = errors;
if(Array.isArray(data51)){
const most27 = errors + 5000;
if(true){
let valid49 = true;
const len11 = data51.length;
for(let i11=0; i11<len11; i11++){
if(!(errors < most27)){
break;
}
let data52 = data51[i11];
const _errs143 = errors;
const _errs144 = errors;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(data52.text === undefined){
const err124 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/" + i11,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data52};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
const _errs145 = errors;
const most28 = errors + 5000;
for(const key16 in data52){
if(!((key16 === "text") || (key16 === "marks"))){
if(!(errors < most28)){
break;
}
const err125 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/" + i11,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data52};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data52.text !== undefined){
let data53 = data52.text;
const _errs146 = errors;
if(typeof data53 !== "string"){
const err126 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/" + i11+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text,data:data53};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
const _errs147 = errors;
var valid50 = _errs146 === errors;
}
if(data52.marks !== undefined){
let data54 = data52.marks;
const _errs148 = errors;
const _errs149 = errors;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
const _errs150 = errors;
}
else {
const err127 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/" + i11+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks,data:data54};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
var valid50 = _errs148 === errors;
}
}
else {
const err128 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/" + i11,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data52};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
var valid48 = _errs143 === errors;
if(!valid48){
valid49 = false;
}
}
}
}
else {
const err129 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1],data:data51};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var _valid1 = _errs141 === errors;
}
valid47 = valid47 || _valid1;
if(!valid47){
var _valid1 = false;
if(!(!(data51 && typeof data51 == "object" && !Array.isArray(data51)))){
const _errs151 = errors;
const _errs152 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.inlines === undefined){
const err130 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data51};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
const _errs153 = errors;
const most29 = errors + 5000;
for(const key17 in data51){
if(!(key17 === "inlines")){
if(!(errors < most29)){
break;
}
const err131 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data51};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
}
if(data51.inlines !== undefined){
let data55 = data51.inlines;
const _errs154 = errors;
const _errs155 = errors;
if(Array.isArray(data55)){
const most30 = errors + 5000;
if(true){
let valid53 = true;
const len12 = data55.length;
for(let i12=0; i12<len12; i12++){
if(!(errors < most30)){
break;
}
let data56 = data55[i12];
const _errs156 = errors;
const _errs157 = errors;
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
if(data56.text === undefined){
const err132 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines/" + i12,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data56};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
const _errs158 = errors;
const most31 = errors + 5000;
for(const key18 in data56){
if(!((key18 === "text") || (key18 === "marks"))){
if(!(errors < most31)){
break;
}
const err133 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines/" + i12,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data56};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data56.text !== undefined){
let data57 = data56.text;
const _errs159 = errors;
if(typeof data57 !== "string"){
const err134 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines/" + i12+"/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text,data:data57};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
const _errs160 = errors;
var valid54 = _errs159 === errors;
}
if(data56.marks !== undefined){
let data58 = data56.marks;
const _errs161 = errors;
const _errs162 = errors;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
const _errs163 = errors;
}
else {
const err135 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines/" + i12+"/marks",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks,data:data58};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
var valid54 = _errs161 === errors;
}
}
else {
const err136 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines/" + i12,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data56};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
var valid52 = _errs156 === errors;
if(!valid52){
valid53 = false;
}
}
}
}
else {
const err137 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10+"/inlines",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines,data:data55};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
var valid51 = _errs154 === errors;
}
}
else {
const err138 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data51};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
var _valid1 = _errs151 === errors;
}
valid47 = valid47 || _valid1;
if(!valid47){
}
}
}
if(!valid47){
const err139 = {instancePath:instancePath+"/operation/input/block/rows/" + i9+"/" + i10,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.items,data:data51};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
else {
errors = _errs138;
if(vErrors !== null){
if(_errs138){
vErrors.length = _errs138;
}
else {
vErrors = null;
}
}
}
}
var valid45 = _errs137 === errors;
if(!valid45){
valid46 = false;
}
}
}
}
else {
const err140 = {instancePath:instancePath+"/operation/input/block/rows/" + i9,schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.items,data:data50};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
var valid43 = _errs135 === errors;
if(!valid43){
valid44 = false;
}
}
}
}
else {
const err141 = {instancePath:instancePath+"/operation/input/block/rows",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].properties.rows,data:data49};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
var valid32 = _errs133 === errors;
}
}
else {
const err142 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[4],data:data7};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
var valid31 = _errs98 === errors;
valid5 = valid31;
}
else if(tag1 === "code"){
const _errs164 = errors;
const _errs165 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err143 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5],data:data7};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
if(data7.type === undefined){
const err144 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5],data:data7};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(data7.text === undefined){
const err145 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5],data:data7};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
const _errs166 = errors;
const most32 = errors + 5000;
for(const key19 in data7){
if(!((((key19 === "id") || (key19 === "type")) || (key19 === "language")) || (key19 === "text"))){
if(!(errors < most32)){
break;
}
const err146 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5],data:data7};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data7.id !== undefined){
let data59 = data7.id;
const _errs167 = errors;
const _errs168 = errors;
if(typeof data59 === "string"){
if(data59.length > 400){
const err147 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.id,data:data59};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
else {
if(func0(data59) > 200){
const err148 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.id,data:data59};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data59.length < 2){
if(func0(data59) < 1){
const err149 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.id,data:data59};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
}
else {
const err150 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.id,data:data59};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
var valid56 = _errs167 === errors;
}
if(data7.type !== undefined){
let data60 = data7.type;
const _errs169 = errors;
if("code" !== data60){
const err151 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "code"},schema:"code",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.type,data:data60};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
var valid56 = _errs169 === errors;
}
if(data7.language !== undefined){
let data61 = data7.language;
const _errs170 = errors;
if((typeof data61 !== "string") && (data61 !== null)){
const err152 = {instancePath:instancePath+"/operation/input/block/language",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/language/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.language.type},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.language.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.language,data:data61};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
const _errs171 = errors;
var valid56 = _errs170 === errors;
}
if(data7.text !== undefined){
let data62 = data7.text;
const _errs172 = errors;
if(typeof data62 !== "string"){
const err153 = {instancePath:instancePath+"/operation/input/block/text",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.text.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].properties.text,data:data62};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
const _errs173 = errors;
var valid56 = _errs172 === errors;
}
}
else {
const err154 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[5],data:data7};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
var valid55 = _errs164 === errors;
valid5 = valid55;
}
else if(tag1 === "divider"){
const _errs174 = errors;
const _errs175 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err155 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6],data:data7};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
if(data7.type === undefined){
const err156 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6],data:data7};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
const _errs176 = errors;
const most33 = errors + 5000;
for(const key20 in data7){
if(!((key20 === "id") || (key20 === "type"))){
if(!(errors < most33)){
break;
}
const err157 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6],data:data7};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data7.id !== undefined){
let data63 = data7.id;
const _errs177 = errors;
const _errs178 = errors;
if(typeof data63 === "string"){
if(data63.length > 400){
const err158 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.id,data:data63};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
else {
if(func0(data63) > 200){
const err159 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.id,data:data63};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data63.length < 2){
if(func0(data63) < 1){
const err160 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.id,data:data63};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
}
else {
const err161 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.id,data:data63};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
var valid58 = _errs177 === errors;
}
if(data7.type !== undefined){
let data64 = data7.type;
const _errs179 = errors;
if("divider" !== data64){
const err162 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "divider"},schema:"divider",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].properties.type,data:data64};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
var valid58 = _errs179 === errors;
}
}
else {
const err163 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[6],data:data7};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
var valid57 = _errs174 === errors;
valid5 = valid57;
}
else if(tag1 === "page_break"){
const _errs180 = errors;
const _errs181 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.id === undefined){
const err164 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7],data:data7};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
if(data7.type === undefined){
const err165 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7],data:data7};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
const _errs182 = errors;
const most34 = errors + 5000;
for(const key21 in data7){
if(!((key21 === "id") || (key21 === "type"))){
if(!(errors < most34)){
break;
}
const err166 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},schema:false,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7],data:data7};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data7.id !== undefined){
let data65 = data7.id;
const _errs183 = errors;
const _errs184 = errors;
if(typeof data65 === "string"){
if(data65.length > 400){
const err167 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.id,data:data65};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
else {
if(func0(data65) > 200){
const err168 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.id,data:data65};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data65.length < 2){
if(func0(data65) < 1){
const err169 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.id,data:data65};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
}
else {
const err170 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.id,data:data65};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
var valid60 = _errs183 === errors;
}
if(data7.type !== undefined){
let data66 = data7.type;
const _errs185 = errors;
if("page_break" !== data66){
const err171 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "page_break"},schema:"page_break",parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].properties.type,data:data66};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
var valid60 = _errs185 === errors;
}
}
else {
const err172 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7].type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block.oneOf[7],data:data7};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
var valid59 = _errs180 === errors;
valid5 = valid59;
}
else {
const err173 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag1},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.discriminator,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block,data:data7};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
else {
const err174 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag1},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.discriminator,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block,data:data7};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
else {
const err175 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/block/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.properties.block.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.block,data:data7};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
var valid4 = _errs19 === errors;
}
if(data6.after_id !== undefined){
let data67 = data6.after_id;
const _errs186 = errors;
if((typeof data67 !== "string") && (data67 !== null)){
const err176 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/0/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[0].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[0].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input.properties.after_id,data:data67};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
const _errs187 = errors;
var valid4 = _errs186 === errors;
}
}
else {
const err177 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/0/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].properties.input.type,parentSchema:schema2.properties.operation.oneOf[0].properties.input,data:data6};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
var valid3 = _errs16 === errors;
}
}
else {
const err178 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[0].type,parentSchema:schema2.properties.operation.oneOf[0],data:data3};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
var valid2 = _errs11 === errors;
valid1 = valid2;
}
else if(tag0 === "doc.replace_block"){
const _errs188 = errors;
const _errs189 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err179 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1],data:data3};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
if(data3.schema_version === undefined){
const err180 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/1/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1],data:data3};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
if(data3.input === undefined){
const err181 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/1/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1],data:data3};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
const _errs190 = errors;
const most35 = errors + 5000;
for(const key22 in data3){
if(!(((key22 === "type") || (key22 === "schema_version")) || (key22 === "input"))){
if(!(errors < most35)){
break;
}
const err182 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},schema:false,parentSchema:schema2.properties.operation.oneOf[1],data:data3};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
if(data3.type !== undefined){
let data68 = data3.type;
const _errs191 = errors;
if("doc.replace_block" !== data68){
const err183 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "doc.replace_block"},schema:"doc.replace_block",parentSchema:schema2.properties.operation.oneOf[1].properties.type,data:data68};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
var valid62 = _errs191 === errors;
}
if(data3.schema_version !== undefined){
let data69 = data3.schema_version;
const _errs192 = errors;
if(1 !== data69){
const err184 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/1/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.schema_version,data:data69};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
var valid62 = _errs192 === errors;
}
if(data3.input !== undefined){
let data70 = data3.input;
const _errs193 = errors;
const _errs194 = errors;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
if(data70.block_id === undefined){
const err185 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/1/properties/input/required",keyword:"required",params:{missingProperty: "block_id"},schema:schema2.properties.operation.oneOf[1].properties.input.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input,data:data70};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
if(data70.block === undefined){
const err186 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/1/properties/input/required",keyword:"required",params:{missingProperty: "block"},schema:schema2.properties.operation.oneOf[1].properties.input.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input,data:data70};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
const _errs195 = errors;
const most36 = errors + 5000;
for(const key23 in data70){
if(!((key23 === "block_id") || (key23 === "block"))){
if(!(errors < most36)){
break;
}
const err187 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/1/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input,data:data70};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
if(data70.block_id !== undefined){
let data71 = data70.block_id;
const _errs196 = errors;
const _errs197 = errors;
if(typeof data71 === "string"){
if(data71.length > 400){
const err188 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block_id,data:data71};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
else {
if(func0(data71) > 200){
const err189 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block_id,data:data71};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data71.length < 2){
if(func0(data71) < 1){
const err190 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block_id,data:data71};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
}
}
else {
const err191 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block_id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block_id,data:data71};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
var valid63 = _errs196 === errors;
}
if(data70.block !== undefined){
let data72 = data70.block;
const _errs198 = errors;
const _errs199 = errors;
const _errs200 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
let valid64 = false;
const tag2 = data72.type;
if(typeof tag2 == "string"){
if(false){
}
else if(tag2 === "heading"){
const _errs201 = errors;
const _errs202 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err192 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
if(data72.type === undefined){
const err193 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
if(data72.level === undefined){
const err194 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "level"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
if(data72.inlines === undefined){
const err195 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
const _errs203 = errors;
const most37 = errors + 5000;
for(const key24 in data72){
if(!((((key24 === "id") || (key24 === "type")) || (key24 === "level")) || (key24 === "inlines"))){
if(!(errors < most37)){
break;
}
const err196 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key24},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
if(data72.id !== undefined){
let data73 = data72.id;
const _errs204 = errors;
const _errs205 = errors;
if(typeof data73 === "string"){
if(data73.length > 400){
const err197 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.id,data:data73};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
else {
if(func0(data73) > 200){
const err198 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.id,data:data73};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data73.length < 2){
if(func0(data73) < 1){
const err199 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.id,data:data73};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.id,data:data73};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
var valid66 = _errs204 === errors;
}
if(data72.type !== undefined){
let data74 = data72.type;
const _errs206 = errors;
if("heading" !== data74){
const err201 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "heading"},schema:"heading",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.type,data:data74};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
var valid66 = _errs206 === errors;
}
if(data72.level !== undefined){
let data75 = data72.level;
const _errs207 = errors;
if(!(((typeof data75 == "number") && (!(data75 % 1) && !isNaN(data75))) && (isFinite(data75)))){
const err202 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/level/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.level.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.level,data:data75};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
const _errs208 = errors;
if((typeof data75 == "number") && (isFinite(data75))){
if(data75 > 6 || isNaN(data75)){
const err203 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/level/maximum",keyword:"maximum",params:{comparison: "<=", limit: 6},schema:6,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.level,data:data75};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
if(data75 < 1 || isNaN(data75)){
const err204 = {instancePath:instancePath+"/operation/input/block/level",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/level/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.level,data:data75};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
var valid66 = _errs207 === errors;
}
if(data72.inlines !== undefined){
let data76 = data72.inlines;
const _errs209 = errors;
const _errs210 = errors;
if(Array.isArray(data76)){
const most38 = errors + 5000;
if(true){
let valid68 = true;
const len13 = data76.length;
for(let i13=0; i13<len13; i13++){
if(!(errors < most38)){
break;
}
let data77 = data76[i13];
const _errs211 = errors;
const _errs212 = errors;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
if(data77.text === undefined){
const err205 = {instancePath:instancePath+"/operation/input/block/inlines/" + i13,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data77};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
const _errs213 = errors;
const most39 = errors + 5000;
for(const key25 in data77){
if(!((key25 === "text") || (key25 === "marks"))){
if(!(errors < most39)){
break;
}
const err206 = {instancePath:instancePath+"/operation/input/block/inlines/" + i13,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key25},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data77};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
if(data77.text !== undefined){
let data78 = data77.text;
const _errs214 = errors;
if(typeof data78 !== "string"){
const err207 = {instancePath:instancePath+"/operation/input/block/inlines/" + i13+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.text,data:data78};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
const _errs215 = errors;
var valid69 = _errs214 === errors;
}
if(data77.marks !== undefined){
let data79 = data77.marks;
const _errs216 = errors;
const _errs217 = errors;
if(data79 && typeof data79 == "object" && !Array.isArray(data79)){
const _errs218 = errors;
}
else {
const err208 = {instancePath:instancePath+"/operation/input/block/inlines/" + i13+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.properties.marks,data:data79};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
var valid69 = _errs216 === errors;
}
}
else {
const err209 = {instancePath:instancePath+"/operation/input/block/inlines/" + i13,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.items,data:data77};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
var valid67 = _errs211 === errors;
if(!valid67){
valid68 = false;
}
}
}
}
else {
const err210 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].properties.inlines,data:data76};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
var valid66 = _errs209 === errors;
}
}
else {
const err211 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[0],data:data72};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
var valid65 = _errs201 === errors;
valid64 = valid65;
}
else if(tag2 === "paragraph"){
const _errs219 = errors;
const _errs220 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err212 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1],data:data72};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
if(data72.type === undefined){
const err213 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1],data:data72};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
if(data72.inlines === undefined){
const err214 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1],data:data72};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
const _errs221 = errors;
const most40 = errors + 5000;
for(const key26 in data72){
if(!(((key26 === "id") || (key26 === "type")) || (key26 === "inlines"))){
if(!(errors < most40)){
break;
}
const err215 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key26},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1],data:data72};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
if(data72.id !== undefined){
let data80 = data72.id;
const _errs222 = errors;
const _errs223 = errors;
if(typeof data80 === "string"){
if(data80.length > 400){
const err216 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.id,data:data80};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
else {
if(func0(data80) > 200){
const err217 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.id,data:data80};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
if(data80.length < 2){
if(func0(data80) < 1){
const err218 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.id,data:data80};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
}
else {
const err219 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.id,data:data80};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
var valid71 = _errs222 === errors;
}
if(data72.type !== undefined){
let data81 = data72.type;
const _errs224 = errors;
if("paragraph" !== data81){
const err220 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "paragraph"},schema:"paragraph",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.type,data:data81};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid71 = _errs224 === errors;
}
if(data72.inlines !== undefined){
let data82 = data72.inlines;
const _errs225 = errors;
const _errs226 = errors;
if(Array.isArray(data82)){
const most41 = errors + 5000;
if(true){
let valid73 = true;
const len14 = data82.length;
for(let i14=0; i14<len14; i14++){
if(!(errors < most41)){
break;
}
let data83 = data82[i14];
const _errs227 = errors;
const _errs228 = errors;
if(data83 && typeof data83 == "object" && !Array.isArray(data83)){
if(data83.text === undefined){
const err221 = {instancePath:instancePath+"/operation/input/block/inlines/" + i14,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data83};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
const _errs229 = errors;
const most42 = errors + 5000;
for(const key27 in data83){
if(!((key27 === "text") || (key27 === "marks"))){
if(!(errors < most42)){
break;
}
const err222 = {instancePath:instancePath+"/operation/input/block/inlines/" + i14,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key27},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data83};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data83.text !== undefined){
let data84 = data83.text;
const _errs230 = errors;
if(typeof data84 !== "string"){
const err223 = {instancePath:instancePath+"/operation/input/block/inlines/" + i14+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.text,data:data84};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
const _errs231 = errors;
var valid74 = _errs230 === errors;
}
if(data83.marks !== undefined){
let data85 = data83.marks;
const _errs232 = errors;
const _errs233 = errors;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
const _errs234 = errors;
}
else {
const err224 = {instancePath:instancePath+"/operation/input/block/inlines/" + i14+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.properties.marks,data:data85};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
var valid74 = _errs232 === errors;
}
}
else {
const err225 = {instancePath:instancePath+"/operation/input/block/inlines/" + i14,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.items,data:data83};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
var valid72 = _errs227 === errors;
if(!valid72){
valid73 = false;
}
}
}
}
else {
const err226 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].properties.inlines,data:data82};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
var valid71 = _errs225 === errors;
}
}
else {
const err227 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[1],data:data72};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
var valid70 = _errs219 === errors;
valid64 = valid70;
}
else if(tag2 === "quote"){
const _errs235 = errors;
const _errs236 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err228 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2],data:data72};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
if(data72.type === undefined){
const err229 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2],data:data72};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
if(data72.inlines === undefined){
const err230 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2],data:data72};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
const _errs237 = errors;
const most43 = errors + 5000;
for(const key28 in data72){
if(!(((key28 === "id") || (key28 === "type")) || (key28 === "inlines"))){
if(!(errors < most43)){
break;
}
const err231 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key28},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2],data:data72};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
if(data72.id !== undefined){
let data86 = data72.id;
const _errs238 = errors;
const _errs239 = errors;
if(typeof data86 === "string"){
if(data86.length > 400){
const err232 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.id,data:data86};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
else {
if(func0(data86) > 200){
const err233 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.id,data:data86};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
if(data86.length < 2){
if(func0(data86) < 1){
const err234 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.id,data:data86};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
}
else {
const err235 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.id,data:data86};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
var valid76 = _errs238 === errors;
}
if(data72.type !== undefined){
let data87 = data72.type;
const _errs240 = errors;
if("quote" !== data87){
const err236 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "quote"},schema:"quote",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.type,data:data87};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
var valid76 = _errs240 === errors;
}
if(data72.inlines !== undefined){
let data88 = data72.inlines;
const _errs241 = errors;
const _errs242 = errors;
if(Array.isArray(data88)){
const most44 = errors + 5000;
if(true){
let valid78 = true;
const len15 = data88.length;
for(let i15=0; i15<len15; i15++){
if(!(errors < most44)){
break;
}
let data89 = data88[i15];
const _errs243 = errors;
const _errs244 = errors;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.text === undefined){
const err237 = {instancePath:instancePath+"/operation/input/block/inlines/" + i15,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data89};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
const _errs245 = errors;
const most45 = errors + 5000;
for(const key29 in data89){
if(!((key29 === "text") || (key29 === "marks"))){
if(!(errors < most45)){
break;
}
const err238 = {instancePath:instancePath+"/operation/input/block/inlines/" + i15,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key29},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data89};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data89.text !== undefined){
let data90 = data89.text;
const _errs246 = errors;
if(typeof data90 !== "string"){
const err239 = {instancePath:instancePath+"/operation/input/block/inlines/" + i15+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.text,data:data90};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
const _errs247 = errors;
var valid79 = _errs246 === errors;
}
if(data89.marks !== undefined){
let data91 = data89.marks;
const _errs248 = errors;
const _errs249 = errors;
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
const _errs250 = errors;
}
else {
const err240 = {instancePath:instancePath+"/operation/input/block/inlines/" + i15+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.properties.marks,data:data91};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
var valid79 = _errs248 === errors;
}
}
else {
const err241 = {instancePath:instancePath+"/operation/input/block/inlines/" + i15,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.items,data:data89};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
var valid77 = _errs243 === errors;
if(!valid77){
valid78 = false;
}
}
}
}
else {
const err242 = {instancePath:instancePath+"/operation/input/block/inlines",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].properties.inlines,data:data88};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
var valid76 = _errs241 === errors;
}
}
else {
const err243 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[2],data:data72};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
var valid75 = _errs235 === errors;
valid64 = valid75;
}
else if(tag2 === "list"){
const _errs251 = errors;
const _errs252 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err244 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3],data:data72};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
if(data72.type === undefined){
const err245 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3],data:data72};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
if(data72.items === undefined){
const err246 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/required",keyword:"required",params:{missingProperty: "items"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3],data:data72};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
const _errs253 = errors;
const most46 = errors + 5000;
for(const key30 in data72){
if(!((((key30 === "id") || (key30 === "type")) || (key30 === "ordered")) || (key30 === "items"))){
if(!(errors < most46)){
break;
}
const err247 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key30},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3],data:data72};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
if(data72.id !== undefined){
let data92 = data72.id;
const _errs254 = errors;
const _errs255 = errors;
if(typeof data92 === "string"){
if(data92.length > 400){
const err248 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.id,data:data92};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
else {
if(func0(data92) > 200){
const err249 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.id,data:data92};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
if(data92.length < 2){
if(func0(data92) < 1){
const err250 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.id,data:data92};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
}
else {
const err251 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.id,data:data92};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
var valid81 = _errs254 === errors;
}
if(data72.type !== undefined){
let data93 = data72.type;
const _errs256 = errors;
if("list" !== data93){
const err252 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "list"},schema:"list",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.type,data:data93};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
var valid81 = _errs256 === errors;
}
if(data72.ordered !== undefined){
let data94 = data72.ordered;
const _errs257 = errors;
if(typeof data94 !== "boolean"){
const err253 = {instancePath:instancePath+"/operation/input/block/ordered",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/ordered/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.ordered.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.ordered,data:data94};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
const _errs258 = errors;
var valid81 = _errs257 === errors;
}
if(data72.items !== undefined){
let data95 = data72.items;
const _errs259 = errors;
const _errs260 = errors;
if(Array.isArray(data95)){
const most47 = errors + 5000;
if(true){
let valid83 = true;
const len16 = data95.length;
for(let i16=0; i16<len16; i16++){
if(!(errors < most47)){
break;
}
let data96 = data95[i16];
const _errs261 = errors;
if(!(validate3(data96, {instancePath:instancePath+"/operation/input/block/items/" + i16,parentData:data95,parentDataProperty:i16,rootData}))){
vErrors = vErrors === null ? validate3.errors : addErrors(vErrors, validate3.errors);
errors = vErrors.length;
}
else {
}
var valid82 = _errs261 === errors;
if(!valid82){
valid83 = false;
}
}
}
}
else {
const err254 = {instancePath:instancePath+"/operation/input/block/items",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/properties/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].properties.items,data:data95};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
var valid81 = _errs259 === errors;
}
}
else {
const err255 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[3],data:data72};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
var valid80 = _errs251 === errors;
valid64 = valid80;
}
else if(tag2 === "table"){
const _errs262 = errors;
const _errs263 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err256 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
if(data72.type === undefined){
const err257 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
if(data72.columns === undefined){
const err258 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "columns"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
if(data72.rows === undefined){
const err259 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
const _errs264 = errors;
const most48 = errors + 5000;
for(const key31 in data72){
if(!((((key31 === "id") || (key31 === "type")) || (key31 === "columns")) || (key31 === "rows"))){
if(!(errors < most48)){
break;
}
const err260 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key31},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
if(data72.id !== undefined){
let data97 = data72.id;
const _errs265 = errors;
const _errs266 = errors;
if(typeof data97 === "string"){
if(data97.length > 400){
const err261 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.id,data:data97};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
else {
if(func0(data97) > 200){
const err262 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.id,data:data97};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
if(data97.length < 2){
if(func0(data97) < 1){
const err263 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.id,data:data97};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
}
else {
const err264 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.id,data:data97};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
var valid85 = _errs265 === errors;
}
if(data72.type !== undefined){
let data98 = data72.type;
const _errs267 = errors;
if("table" !== data98){
const err265 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "table"},schema:"table",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.type,data:data98};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
var valid85 = _errs267 === errors;
}
if(data72.columns !== undefined){
let data99 = data72.columns;
const _errs268 = errors;
const _errs269 = errors;
if(Array.isArray(data99)){
if(data99.length > 63){
const err266 = {instancePath:instancePath+"/operation/input/block/columns",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/maxItems",keyword:"maxItems",params:{limit: 63},schema:63,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns,data:data99};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
const most49 = errors + 5000;
if(data99.length <= 5063){
let valid87 = true;
const len17 = data99.length;
for(let i17=0; i17<len17; i17++){
if(!(errors < most49)){
break;
}
let data100 = data99[i17];
const _errs270 = errors;
const _errs271 = errors;
if((typeof data100 !== "string") && (!((typeof data100 == "number") && (isFinite(data100))))){
let valid88 = false;
var _valid2 = false;
if(!((typeof data100 !== "string") && (!((typeof data100 == "number") && (isFinite(data100)))))){
const _errs272 = errors;
if((typeof data100 !== "string") && (!((typeof data100 == "number") && (isFinite(data100))))){
const err267 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[0],data:data100};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
const _errs273 = errors;
var _valid2 = _errs272 === errors;
}
valid88 = valid88 || _valid2;
if(!valid88){
var _valid2 = false;
if(!(!(Array.isArray(data100)))){
const _errs274 = errors;
const _errs275 = errors;
if(Array.isArray(data100)){
const most50 = errors + 5000;
if(true){
let valid90 = true;
const len18 = data100.length;
for(let i18=0; i18<len18; i18++){
if(!(errors < most50)){
break;
}
let data101 = data100[i18];
const _errs276 = errors;
const _errs277 = errors;
if(data101 && typeof data101 == "object" && !Array.isArray(data101)){
if(data101.text === undefined){
const err268 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/" + i18,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data101};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
const _errs278 = errors;
const most51 = errors + 5000;
for(const key32 in data101){
if(!((key32 === "text") || (key32 === "marks"))){
if(!(errors < most51)){
break;
}
const err269 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/" + i18,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key32},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data101};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
if(data101.text !== undefined){
let data102 = data101.text;
const _errs279 = errors;
if(typeof data102 !== "string"){
const err270 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/" + i18+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.text,data:data102};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
const _errs280 = errors;
var valid91 = _errs279 === errors;
}
if(data101.marks !== undefined){
let data103 = data101.marks;
const _errs281 = errors;
const _errs282 = errors;
if(data103 && typeof data103 == "object" && !Array.isArray(data103)){
const _errs283 = errors;
}
else {
const err271 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/" + i18+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks,data:data103};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
var valid91 = _errs281 === errors;
}
}
else {
const err272 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/" + i18,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].items,data:data101};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
var valid89 = _errs276 === errors;
if(!valid89){
valid90 = false;
}
}
}
}
else {
const err273 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[1],data:data100};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
var _valid2 = _errs274 === errors;
}
valid88 = valid88 || _valid2;
if(!valid88){
var _valid2 = false;
if(!(!(data100 && typeof data100 == "object" && !Array.isArray(data100)))){
const _errs284 = errors;
const _errs285 = errors;
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
if(data100.inlines === undefined){
const err274 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data100};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
const _errs286 = errors;
const most52 = errors + 5000;
for(const key33 in data100){
if(!(key33 === "inlines")){
if(!(errors < most52)){
break;
}
const err275 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key33},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data100};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
if(data100.inlines !== undefined){
let data104 = data100.inlines;
const _errs287 = errors;
const _errs288 = errors;
if(Array.isArray(data104)){
const most53 = errors + 5000;
if(true){
let valid94 = true;
const len19 = data104.length;
for(let i19=0; i19<len19; i19++){
if(!(errors < most53)){
break;
}
let data105 = data104[i19];
const _errs289 = errors;
const _errs290 = errors;
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
if(data105.text === undefined){
const err276 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines/" + i19,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data105};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
const _errs291 = errors;
const most54 = errors + 5000;
for(const key34 in data105){
if(!((key34 === "text") || (key34 === "marks"))){
if(!(errors < most54)){
break;
}
const err277 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines/" + i19,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key34},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data105};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
if(data105.text !== undefined){
let data106 = data105.text;
const _errs292 = errors;
if(typeof data106 !== "string"){
const err278 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines/" + i19+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text,data:data106};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
const _errs293 = errors;
var valid95 = _errs292 === errors;
}
if(data105.marks !== undefined){
let data107 = data105.marks;
const _errs294 = errors;
const _errs295 = errors;
if(data107 && typeof data107 == "object" && !Array.isArray(data107)){
const _errs296 = errors;
}
else {
const err279 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines/" + i19+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks,data:data107};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
var valid95 = _errs294 === errors;
}
}
else {
const err280 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines/" + i19,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data105};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
var valid93 = _errs289 === errors;
if(!valid93){
valid94 = false;
}
}
}
}
else {
const err281 = {instancePath:instancePath+"/operation/input/block/columns/" + i17+"/inlines",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].properties.inlines,data:data104};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
var valid92 = _errs287 === errors;
}
}
else {
const err282 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf[2],data:data100};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
var _valid2 = _errs284 === errors;
}
valid88 = valid88 || _valid2;
if(!valid88){
}
}
}
if(!valid88){
const err283 = {instancePath:instancePath+"/operation/input/block/columns/" + i17,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items.anyOf,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.items,data:data100};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
else {
errors = _errs271;
if(vErrors !== null){
if(_errs271){
vErrors.length = _errs271;
}
else {
vErrors = null;
}
}
}
}
var valid86 = _errs270 === errors;
if(!valid86){
valid87 = false;
}
}
}
}
else {
const err284 = {instancePath:instancePath+"/operation/input/block/columns",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/columns/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.columns,data:data99};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
var valid85 = _errs268 === errors;
}
if(data72.rows !== undefined){
let data108 = data72.rows;
const _errs297 = errors;
const _errs298 = errors;
if(Array.isArray(data108)){
const most55 = errors + 5000;
if(true){
let valid97 = true;
const len20 = data108.length;
for(let i20=0; i20<len20; i20++){
if(!(errors < most55)){
break;
}
let data109 = data108[i20];
const _errs299 = errors;
const _errs300 = errors;
if(Array.isArray(data109)){
const most56 = errors + 5000;
if(true){
let valid99 = true;
const len21 = data109.length;
for(let i21=0; i21<len21; i21++){
if(!(errors < most56)){
break;
}
let data110 = data109[i21];
const _errs301 = errors;
const _errs302 = errors;
if((typeof data110 !== "string") && (!((typeof data110 == "number") && (isFinite(data110))))){
let valid100 = false;
var _valid3 = false;
if(!((typeof data110 !== "string") && (!((typeof data110 == "number") && (isFinite(data110)))))){
const _errs303 = errors;
if((typeof data110 !== "string") && (!((typeof data110 == "number") && (isFinite(data110))))){
const err285 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[0],data:data110};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
const _errs304 = errors;
var _valid3 = _errs303 === errors;
}
valid100 = valid100 || _valid3;
if(!valid100){
var _valid3 = false;
if(!(!(Array.isArray(data110)))){
const _errs305 = errors;
const _errs306 = errors;
if(Array.isArray(data110)){
const most57 = errors + 5000;
if(true){
let valid102 = true;
const len22 = data110.length;
for(let i22=0; i22<len22; i22++){
if(!(errors < most57)){
break;
}
let data111 = data110[i22];
const _errs307 = errors;
const _errs308 = errors;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
if(data111.text === undefined){
const err286 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/" + i22,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data111};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
const _errs309 = errors;
const most58 = errors + 5000;
for(const key35 in data111){
if(!((key35 === "text") || (key35 === "marks"))){
if(!(errors < most58)){
break;
}
const err287 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/" + i22,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key35},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data111};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
if(data111.text !== undefined){
let data112 = data111.text;
const _errs310 = errors;
if(typeof data112 !== "string"){
const err288 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/" + i22+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text,data:data112};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
const _errs311 = errors;
var valid103 = _errs310 === errors;
}
if(data111.marks !== undefined){
let data113 = data111.marks;
const _errs312 = errors;
const _errs313 = errors;
if(data113 && typeof data113 == "object" && !Array.isArray(data113)){
const _errs314 = errors;
}
else {
const err289 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/" + i22+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks,data:data113};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
var valid103 = _errs312 === errors;
}
}
else {
const err290 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/" + i22,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data111};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
var valid101 = _errs307 === errors;
if(!valid101){
valid102 = false;
}
}
}
}
else {
const err291 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[1],data:data110};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
var _valid3 = _errs305 === errors;
}
valid100 = valid100 || _valid3;
if(!valid100){
var _valid3 = false;
if(!(!(data110 && typeof data110 == "object" && !Array.isArray(data110)))){
const _errs315 = errors;
const _errs316 = errors;
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
if(data110.inlines === undefined){
const err292 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data110};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
const _errs317 = errors;
const most59 = errors + 5000;
for(const key36 in data110){
if(!(key36 === "inlines")){
if(!(errors < most59)){
break;
}
const err293 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key36},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data110};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
if(data110.inlines !== undefined){
let data114 = data110.inlines;
const _errs318 = errors;
const _errs319 = errors;
if(Array.isArray(data114)){
const most60 = errors + 5000;
if(true){
let valid106 = true;
const len23 = data114.length;
for(let i23=0; i23<len23; i23++){
if(!(errors < most60)){
break;
}
let data115 = data114[i23];
const _errs320 = errors;
const _errs321 = errors;
if(data115 && typeof data115 == "object" && !Array.isArray(data115)){
if(data115.text === undefined){
const err294 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines/" + i23,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data115};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
const _errs322 = errors;
const most61 = errors + 5000;
for(const key37 in data115){
if(!((key37 === "text") || (key37 === "marks"))){
if(!(errors < most61)){
break;
}
const err295 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines/" + i23,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key37},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data115};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
if(data115.text !== undefined){
let data116 = data115.text;
const _errs323 = errors;
if(typeof data116 !== "string"){
const err296 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines/" + i23+"/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text,data:data116};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
const _errs324 = errors;
var valid107 = _errs323 === errors;
}
if(data115.marks !== undefined){
let data117 = data115.marks;
const _errs325 = errors;
const _errs326 = errors;
if(data117 && typeof data117 == "object" && !Array.isArray(data117)){
const _errs327 = errors;
}
else {
const err297 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines/" + i23+"/marks",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks,data:data117};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
var valid107 = _errs325 === errors;
}
}
else {
const err298 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines/" + i23,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data115};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
var valid105 = _errs320 === errors;
if(!valid105){
valid106 = false;
}
}
}
}
else {
const err299 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21+"/inlines",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines,data:data114};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
var valid104 = _errs318 === errors;
}
}
else {
const err300 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf[2],data:data110};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
var _valid3 = _errs315 === errors;
}
valid100 = valid100 || _valid3;
if(!valid100){
}
}
}
if(!valid100){
const err301 = {instancePath:instancePath+"/operation/input/block/rows/" + i20+"/" + i21,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items.anyOf,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.items,data:data110};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
else {
errors = _errs302;
if(vErrors !== null){
if(_errs302){
vErrors.length = _errs302;
}
else {
vErrors = null;
}
}
}
}
var valid98 = _errs301 === errors;
if(!valid98){
valid99 = false;
}
}
}
}
else {
const err302 = {instancePath:instancePath+"/operation/input/block/rows/" + i20,schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.items,data:data109};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
var valid96 = _errs299 === errors;
if(!valid96){
valid97 = false;
}
}
}
}
else {
const err303 = {instancePath:instancePath+"/operation/input/block/rows",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].properties.rows,data:data108};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
var valid85 = _errs297 === errors;
}
}
else {
const err304 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[4],data:data72};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
var valid84 = _errs262 === errors;
valid64 = valid84;
}
else if(tag2 === "code"){
const _errs328 = errors;
const _errs329 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err305 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5],data:data72};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
if(data72.type === undefined){
const err306 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5],data:data72};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
if(data72.text === undefined){
const err307 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5],data:data72};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
const _errs330 = errors;
const most62 = errors + 5000;
for(const key38 in data72){
if(!((((key38 === "id") || (key38 === "type")) || (key38 === "language")) || (key38 === "text"))){
if(!(errors < most62)){
break;
}
const err308 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key38},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5],data:data72};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data72.id !== undefined){
let data118 = data72.id;
const _errs331 = errors;
const _errs332 = errors;
if(typeof data118 === "string"){
if(data118.length > 400){
const err309 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.id,data:data118};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
else {
if(func0(data118) > 200){
const err310 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.id,data:data118};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
if(data118.length < 2){
if(func0(data118) < 1){
const err311 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.id,data:data118};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
}
else {
const err312 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.id,data:data118};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
var valid109 = _errs331 === errors;
}
if(data72.type !== undefined){
let data119 = data72.type;
const _errs333 = errors;
if("code" !== data119){
const err313 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "code"},schema:"code",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.type,data:data119};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
var valid109 = _errs333 === errors;
}
if(data72.language !== undefined){
let data120 = data72.language;
const _errs334 = errors;
if((typeof data120 !== "string") && (data120 !== null)){
const err314 = {instancePath:instancePath+"/operation/input/block/language",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/language/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.language.type},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.language.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.language,data:data120};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
const _errs335 = errors;
var valid109 = _errs334 === errors;
}
if(data72.text !== undefined){
let data121 = data72.text;
const _errs336 = errors;
if(typeof data121 !== "string"){
const err315 = {instancePath:instancePath+"/operation/input/block/text",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.text.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].properties.text,data:data121};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
const _errs337 = errors;
var valid109 = _errs336 === errors;
}
}
else {
const err316 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[5],data:data72};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
var valid108 = _errs328 === errors;
valid64 = valid108;
}
else if(tag2 === "divider"){
const _errs338 = errors;
const _errs339 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err317 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6],data:data72};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
if(data72.type === undefined){
const err318 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6],data:data72};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
const _errs340 = errors;
const most63 = errors + 5000;
for(const key39 in data72){
if(!((key39 === "id") || (key39 === "type"))){
if(!(errors < most63)){
break;
}
const err319 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key39},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6],data:data72};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
if(data72.id !== undefined){
let data122 = data72.id;
const _errs341 = errors;
const _errs342 = errors;
if(typeof data122 === "string"){
if(data122.length > 400){
const err320 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.id,data:data122};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
else {
if(func0(data122) > 200){
const err321 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.id,data:data122};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
}
if(data122.length < 2){
if(func0(data122) < 1){
const err322 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.id,data:data122};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
}
else {
const err323 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.id,data:data122};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
var valid111 = _errs341 === errors;
}
if(data72.type !== undefined){
let data123 = data72.type;
const _errs343 = errors;
if("divider" !== data123){
const err324 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "divider"},schema:"divider",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].properties.type,data:data123};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
var valid111 = _errs343 === errors;
}
}
else {
const err325 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[6],data:data72};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
var valid110 = _errs338 === errors;
valid64 = valid110;
}
else if(tag2 === "page_break"){
const _errs344 = errors;
const _errs345 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.id === undefined){
const err326 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7],data:data72};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
if(data72.type === undefined){
const err327 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7],data:data72};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
const _errs346 = errors;
const most64 = errors + 5000;
for(const key40 in data72){
if(!((key40 === "id") || (key40 === "type"))){
if(!(errors < most64)){
break;
}
const err328 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key40},schema:false,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7],data:data72};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
if(data72.id !== undefined){
let data124 = data72.id;
const _errs347 = errors;
const _errs348 = errors;
if(typeof data124 === "string"){
if(data124.length > 400){
const err329 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.id,data:data124};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
else {
if(func0(data124) > 200){
const err330 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.id,data:data124};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
if(data124.length < 2){
if(func0(data124) < 1){
const err331 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.id,data:data124};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
}
else {
const err332 = {instancePath:instancePath+"/operation/input/block/id",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.id.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.id,data:data124};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
var valid113 = _errs347 === errors;
}
if(data72.type !== undefined){
let data125 = data72.type;
const _errs349 = errors;
if("page_break" !== data125){
const err333 = {instancePath:instancePath+"/operation/input/block/type",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "page_break"},schema:"page_break",parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].properties.type,data:data125};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
var valid113 = _errs349 === errors;
}
}
else {
const err334 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7].type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block.oneOf[7],data:data72};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
var valid112 = _errs344 === errors;
valid64 = valid112;
}
else {
const err335 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag2},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.discriminator,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block,data:data72};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
else {
const err336 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag2},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.discriminator,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block,data:data72};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
}
else {
const err337 = {instancePath:instancePath+"/operation/input/block",schemaPath:"#/properties/operation/oneOf/1/properties/input/properties/block/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.properties.block.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input.properties.block,data:data72};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
var valid63 = _errs198 === errors;
}
}
else {
const err338 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/1/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].properties.input.type,parentSchema:schema2.properties.operation.oneOf[1].properties.input,data:data70};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
var valid62 = _errs193 === errors;
}
}
else {
const err339 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[1].type,parentSchema:schema2.properties.operation.oneOf[1],data:data3};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
var valid61 = _errs188 === errors;
valid1 = valid61;
}
else if(tag0 === "doc.delete_block"){
const _errs350 = errors;
const _errs351 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err340 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[2],data:data3};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
if(data3.schema_version === undefined){
const err341 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/2/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[2],data:data3};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
if(data3.input === undefined){
const err342 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/2/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[2],data:data3};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
const _errs352 = errors;
const most65 = errors + 5000;
for(const key41 in data3){
if(!(((key41 === "type") || (key41 === "schema_version")) || (key41 === "input"))){
if(!(errors < most65)){
break;
}
const err343 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key41},schema:false,parentSchema:schema2.properties.operation.oneOf[2],data:data3};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
if(data3.type !== undefined){
let data126 = data3.type;
const _errs353 = errors;
if("doc.delete_block" !== data126){
const err344 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "doc.delete_block"},schema:"doc.delete_block",parentSchema:schema2.properties.operation.oneOf[2].properties.type,data:data126};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
var valid115 = _errs353 === errors;
}
if(data3.schema_version !== undefined){
let data127 = data3.schema_version;
const _errs354 = errors;
if(1 !== data127){
const err345 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/2/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[2].properties.schema_version,data:data127};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
var valid115 = _errs354 === errors;
}
if(data3.input !== undefined){
let data128 = data3.input;
const _errs355 = errors;
const _errs356 = errors;
if(data128 && typeof data128 == "object" && !Array.isArray(data128)){
if(data128.block_id === undefined){
const err346 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/2/properties/input/required",keyword:"required",params:{missingProperty: "block_id"},schema:schema2.properties.operation.oneOf[2].properties.input.required,parentSchema:schema2.properties.operation.oneOf[2].properties.input,data:data128};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
const _errs357 = errors;
const most66 = errors + 5000;
for(const key42 in data128){
if(!(key42 === "block_id")){
if(!(errors < most66)){
break;
}
const err347 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/2/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key42},schema:false,parentSchema:schema2.properties.operation.oneOf[2].properties.input,data:data128};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
if(data128.block_id !== undefined){
let data129 = data128.block_id;
const _errs358 = errors;
const _errs359 = errors;
if(typeof data129 === "string"){
if(data129.length > 400){
const err348 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/2/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[2].properties.input.properties.block_id,data:data129};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
else {
if(func0(data129) > 200){
const err349 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/2/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[2].properties.input.properties.block_id,data:data129};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
}
if(data129.length < 2){
if(func0(data129) < 1){
const err350 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/2/properties/input/properties/block_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[2].properties.input.properties.block_id,data:data129};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
}
else {
const err351 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/2/properties/input/properties/block_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[2].properties.input.properties.block_id.type,parentSchema:schema2.properties.operation.oneOf[2].properties.input.properties.block_id,data:data129};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
var valid116 = _errs358 === errors;
}
}
else {
const err352 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/2/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[2].properties.input.type,parentSchema:schema2.properties.operation.oneOf[2].properties.input,data:data128};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
var valid115 = _errs355 === errors;
}
}
else {
const err353 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[2].type,parentSchema:schema2.properties.operation.oneOf[2],data:data3};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
var valid114 = _errs350 === errors;
valid1 = valid114;
}
else if(tag0 === "doc.move_block"){
const _errs360 = errors;
const _errs361 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err354 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[3],data:data3};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
if(data3.schema_version === undefined){
const err355 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/3/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[3],data:data3};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
if(data3.input === undefined){
const err356 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/3/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[3],data:data3};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
const _errs362 = errors;
const most67 = errors + 5000;
for(const key43 in data3){
if(!(((key43 === "type") || (key43 === "schema_version")) || (key43 === "input"))){
if(!(errors < most67)){
break;
}
const err357 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key43},schema:false,parentSchema:schema2.properties.operation.oneOf[3],data:data3};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
}
if(data3.type !== undefined){
let data130 = data3.type;
const _errs363 = errors;
if("doc.move_block" !== data130){
const err358 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "doc.move_block"},schema:"doc.move_block",parentSchema:schema2.properties.operation.oneOf[3].properties.type,data:data130};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
var valid118 = _errs363 === errors;
}
if(data3.schema_version !== undefined){
let data131 = data3.schema_version;
const _errs364 = errors;
if(1 !== data131){
const err359 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/3/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[3].properties.schema_version,data:data131};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
var valid118 = _errs364 === errors;
}
if(data3.input !== undefined){
let data132 = data3.input;
const _errs365 = errors;
const _errs366 = errors;
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
if(data132.block_id === undefined){
const err360 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/3/properties/input/required",keyword:"required",params:{missingProperty: "block_id"},schema:schema2.properties.operation.oneOf[3].properties.input.required,parentSchema:schema2.properties.operation.oneOf[3].properties.input,data:data132};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
if(data132.after_id === undefined){
const err361 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/3/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[3].properties.input.required,parentSchema:schema2.properties.operation.oneOf[3].properties.input,data:data132};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
const _errs367 = errors;
const most68 = errors + 5000;
for(const key44 in data132){
if(!((key44 === "block_id") || (key44 === "after_id"))){
if(!(errors < most68)){
break;
}
const err362 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/3/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key44},schema:false,parentSchema:schema2.properties.operation.oneOf[3].properties.input,data:data132};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
}
if(data132.block_id !== undefined){
let data133 = data132.block_id;
const _errs368 = errors;
const _errs369 = errors;
if(typeof data133 === "string"){
if(data133.length > 400){
const err363 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/3/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[3].properties.input.properties.block_id,data:data133};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
else {
if(func0(data133) > 200){
const err364 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/3/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[3].properties.input.properties.block_id,data:data133};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
if(data133.length < 2){
if(func0(data133) < 1){
const err365 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/3/properties/input/properties/block_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[3].properties.input.properties.block_id,data:data133};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
}
else {
const err366 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/3/properties/input/properties/block_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[3].properties.input.properties.block_id.type,parentSchema:schema2.properties.operation.oneOf[3].properties.input.properties.block_id,data:data133};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
var valid119 = _errs368 === errors;
}
if(data132.after_id !== undefined){
let data134 = data132.after_id;
const _errs370 = errors;
if((typeof data134 !== "string") && (data134 !== null)){
const err367 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/3/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[3].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[3].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[3].properties.input.properties.after_id,data:data134};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
const _errs371 = errors;
var valid119 = _errs370 === errors;
}
}
else {
const err368 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/3/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[3].properties.input.type,parentSchema:schema2.properties.operation.oneOf[3].properties.input,data:data132};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
var valid118 = _errs365 === errors;
}
}
else {
const err369 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[3].type,parentSchema:schema2.properties.operation.oneOf[3],data:data3};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
var valid117 = _errs360 === errors;
valid1 = valid117;
}
else if(tag0 === "doc.replace_text"){
const _errs372 = errors;
const _errs373 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err370 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[4],data:data3};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
if(data3.schema_version === undefined){
const err371 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/4/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[4],data:data3};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
if(data3.input === undefined){
const err372 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/4/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[4],data:data3};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
const _errs374 = errors;
const most69 = errors + 5000;
for(const key45 in data3){
if(!(((key45 === "type") || (key45 === "schema_version")) || (key45 === "input"))){
if(!(errors < most69)){
break;
}
const err373 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key45},schema:false,parentSchema:schema2.properties.operation.oneOf[4],data:data3};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
}
if(data3.type !== undefined){
let data135 = data3.type;
const _errs375 = errors;
if("doc.replace_text" !== data135){
const err374 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "doc.replace_text"},schema:"doc.replace_text",parentSchema:schema2.properties.operation.oneOf[4].properties.type,data:data135};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
var valid121 = _errs375 === errors;
}
if(data3.schema_version !== undefined){
let data136 = data3.schema_version;
const _errs376 = errors;
if(1 !== data136){
const err375 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/4/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[4].properties.schema_version,data:data136};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
var valid121 = _errs376 === errors;
}
if(data3.input !== undefined){
let data137 = data3.input;
const _errs377 = errors;
const _errs378 = errors;
if(data137 && typeof data137 == "object" && !Array.isArray(data137)){
if(data137.find === undefined){
const err376 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/4/properties/input/required",keyword:"required",params:{missingProperty: "find"},schema:schema2.properties.operation.oneOf[4].properties.input.required,parentSchema:schema2.properties.operation.oneOf[4].properties.input,data:data137};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
if(data137.replace === undefined){
const err377 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/4/properties/input/required",keyword:"required",params:{missingProperty: "replace"},schema:schema2.properties.operation.oneOf[4].properties.input.required,parentSchema:schema2.properties.operation.oneOf[4].properties.input,data:data137};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
const _errs379 = errors;
const most70 = errors + 5000;
for(const key46 in data137){
if(!((((key46 === "find") || (key46 === "replace")) || (key46 === "block_id")) || (key46 === "occurrence"))){
if(!(errors < most70)){
break;
}
const err378 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/4/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key46},schema:false,parentSchema:schema2.properties.operation.oneOf[4].properties.input,data:data137};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
if(data137.find !== undefined){
let data138 = data137.find;
const _errs380 = errors;
const _errs381 = errors;
if(typeof data138 === "string"){
if(data138.length < 2){
if(func0(data138) < 1){
const err379 = {instancePath:instancePath+"/operation/input/find",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/find/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.find,data:data138};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
}
else {
const err380 = {instancePath:instancePath+"/operation/input/find",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/find/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[4].properties.input.properties.find.type,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.find,data:data138};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
var valid122 = _errs380 === errors;
}
if(data137.replace !== undefined){
let data139 = data137.replace;
const _errs382 = errors;
if(typeof data139 !== "string"){
const err381 = {instancePath:instancePath+"/operation/input/replace",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/replace/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[4].properties.input.properties.replace.type,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.replace,data:data139};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
const _errs383 = errors;
var valid122 = _errs382 === errors;
}
if(data137.block_id !== undefined){
let data140 = data137.block_id;
const _errs384 = errors;
const _errs385 = errors;
if(typeof data140 === "string"){
if(data140.length > 400){
const err382 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.block_id,data:data140};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
else {
if(func0(data140) > 200){
const err383 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/block_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.block_id,data:data140};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
}
if(data140.length < 2){
if(func0(data140) < 1){
const err384 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/block_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.block_id,data:data140};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
}
}
else {
const err385 = {instancePath:instancePath+"/operation/input/block_id",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/block_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[4].properties.input.properties.block_id.type,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.block_id,data:data140};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
var valid122 = _errs384 === errors;
}
if(data137.occurrence !== undefined){
let data141 = data137.occurrence;
const _errs386 = errors;
const _errs387 = errors;
if(true){
let valid123 = false;
var _valid4 = false;
if(!(!(((typeof data141 == "number") && (!(data141 % 1) && !isNaN(data141))) && (isFinite(data141))))){
const _errs388 = errors;
if(!(((typeof data141 == "number") && (!(data141 % 1) && !isNaN(data141))) && (isFinite(data141)))){
const err386 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[0],data:data141};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
const _errs389 = errors;
if((typeof data141 == "number") && (isFinite(data141))){
if(data141 > 9007199254740991 || isNaN(data141)){
const err387 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[0],data:data141};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
if(data141 < 1 || isNaN(data141)){
const err388 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[0],data:data141};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
}
var _valid4 = _errs388 === errors;
}
valid123 = valid123 || _valid4;
if(!valid123){
var _valid4 = false;
if(!(typeof data141 !== "string")){
const _errs390 = errors;
if(typeof data141 !== "string"){
const err389 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf/1/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[1],data:data141};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
const _errs391 = errors;
if("all" !== data141){
const err390 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf/1/const",keyword:"const",params:{allowedValue: "all"},schema:"all",parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf[1],data:data141};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
var _valid4 = _errs390 === errors;
}
valid123 = valid123 || _valid4;
if(!valid123){
}
}
if(!valid123){
const err391 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/4/properties/input/properties/occurrence/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence.anyOf,parentSchema:schema2.properties.operation.oneOf[4].properties.input.properties.occurrence,data:data141};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
else {
errors = _errs387;
if(vErrors !== null){
if(_errs387){
vErrors.length = _errs387;
}
else {
vErrors = null;
}
}
}
}
var valid122 = _errs386 === errors;
}
}
else {
const err392 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/4/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[4].properties.input.type,parentSchema:schema2.properties.operation.oneOf[4].properties.input,data:data137};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
var valid121 = _errs377 === errors;
}
}
else {
const err393 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[4].type,parentSchema:schema2.properties.operation.oneOf[4],data:data3};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
var valid120 = _errs372 === errors;
valid1 = valid120;
}
else if(tag0 === "doc.set_blocks"){
const _errs392 = errors;
const _errs393 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err394 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5],data:data3};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
if(data3.schema_version === undefined){
const err395 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/5/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5],data:data3};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
if(data3.input === undefined){
const err396 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/5/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5],data:data3};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
const _errs394 = errors;
const most71 = errors + 5000;
for(const key47 in data3){
if(!(((key47 === "type") || (key47 === "schema_version")) || (key47 === "input"))){
if(!(errors < most71)){
break;
}
const err397 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key47},schema:false,parentSchema:schema2.properties.operation.oneOf[5],data:data3};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
}
if(data3.type !== undefined){
let data142 = data3.type;
const _errs395 = errors;
if("doc.set_blocks" !== data142){
const err398 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "doc.set_blocks"},schema:"doc.set_blocks",parentSchema:schema2.properties.operation.oneOf[5].properties.type,data:data142};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
var valid125 = _errs395 === errors;
}
if(data3.schema_version !== undefined){
let data143 = data3.schema_version;
const _errs396 = errors;
if(1 !== data143){
const err399 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/5/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.schema_version,data:data143};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
var valid125 = _errs396 === errors;
}
if(data3.input !== undefined){
let data144 = data3.input;
const _errs397 = errors;
const _errs398 = errors;
if(data144 && typeof data144 == "object" && !Array.isArray(data144)){
if(data144.blocks === undefined){
const err400 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/5/properties/input/required",keyword:"required",params:{missingProperty: "blocks"},schema:schema2.properties.operation.oneOf[5].properties.input.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input,data:data144};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
const _errs399 = errors;
const most72 = errors + 5000;
for(const key48 in data144){
if(!(key48 === "blocks")){
if(!(errors < most72)){
break;
}
const err401 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/5/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key48},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input,data:data144};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
if(data144.blocks !== undefined){
let data145 = data144.blocks;
const _errs400 = errors;
const _errs401 = errors;
if(Array.isArray(data145)){
const most73 = errors + 5000;
if(true){
let valid128 = true;
const len24 = data145.length;
for(let i24=0; i24<len24; i24++){
if(!(errors < most73)){
break;
}
let data146 = data145[i24];
const _errs402 = errors;
const _errs403 = errors;
const _errs404 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
let valid129 = false;
const tag3 = data146.type;
if(typeof tag3 == "string"){
if(false){
}
else if(tag3 === "heading"){
const _errs405 = errors;
const _errs406 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err402 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
if(data146.type === undefined){
const err403 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
if(data146.level === undefined){
const err404 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "level"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if(data146.inlines === undefined){
const err405 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
const _errs407 = errors;
const most74 = errors + 5000;
for(const key49 in data146){
if(!((((key49 === "id") || (key49 === "type")) || (key49 === "level")) || (key49 === "inlines"))){
if(!(errors < most74)){
break;
}
const err406 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key49},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
}
if(data146.id !== undefined){
let data147 = data146.id;
const _errs408 = errors;
const _errs409 = errors;
if(typeof data147 === "string"){
if(data147.length > 400){
const err407 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.id,data:data147};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
else {
if(func0(data147) > 200){
const err408 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.id,data:data147};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
}
if(data147.length < 2){
if(func0(data147) < 1){
const err409 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.id,data:data147};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
}
}
else {
const err410 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.id,data:data147};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
var valid131 = _errs408 === errors;
}
if(data146.type !== undefined){
let data148 = data146.type;
const _errs410 = errors;
if("heading" !== data148){
const err411 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "heading"},schema:"heading",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.type,data:data148};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
var valid131 = _errs410 === errors;
}
if(data146.level !== undefined){
let data149 = data146.level;
const _errs411 = errors;
if(!(((typeof data149 == "number") && (!(data149 % 1) && !isNaN(data149))) && (isFinite(data149)))){
const err412 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/level",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/level/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.level.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.level,data:data149};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
const _errs412 = errors;
if((typeof data149 == "number") && (isFinite(data149))){
if(data149 > 6 || isNaN(data149)){
const err413 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/level",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/level/maximum",keyword:"maximum",params:{comparison: "<=", limit: 6},schema:6,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.level,data:data149};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
if(data149 < 1 || isNaN(data149)){
const err414 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/level",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/level/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.level,data:data149};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
var valid131 = _errs411 === errors;
}
if(data146.inlines !== undefined){
let data150 = data146.inlines;
const _errs413 = errors;
const _errs414 = errors;
if(Array.isArray(data150)){
const most75 = errors + 5000;
if(true){
let valid133 = true;
const len25 = data150.length;
for(let i25=0; i25<len25; i25++){
if(!(errors < most75)){
break;
}
let data151 = data150[i25];
const _errs415 = errors;
const _errs416 = errors;
if(data151 && typeof data151 == "object" && !Array.isArray(data151)){
if(data151.text === undefined){
const err415 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i25,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items,data:data151};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
const _errs417 = errors;
const most76 = errors + 5000;
for(const key50 in data151){
if(!((key50 === "text") || (key50 === "marks"))){
if(!(errors < most76)){
break;
}
const err416 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i25,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key50},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items,data:data151};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
if(data151.text !== undefined){
let data152 = data151.text;
const _errs418 = errors;
if(typeof data152 !== "string"){
const err417 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i25+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text,data:data152};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
const _errs419 = errors;
var valid134 = _errs418 === errors;
}
if(data151.marks !== undefined){
let data153 = data151.marks;
const _errs420 = errors;
const _errs421 = errors;
if(data153 && typeof data153 == "object" && !Array.isArray(data153)){
const _errs422 = errors;
}
else {
const err418 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i25+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks,data:data153};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
var valid134 = _errs420 === errors;
}
}
else {
const err419 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i25,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.items,data:data151};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
var valid132 = _errs415 === errors;
if(!valid132){
valid133 = false;
}
}
}
}
else {
const err420 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].properties.inlines,data:data150};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
var valid131 = _errs413 === errors;
}
}
else {
const err421 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[0],data:data146};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
var valid130 = _errs405 === errors;
valid129 = valid130;
}
else if(tag3 === "paragraph"){
const _errs423 = errors;
const _errs424 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err422 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1],data:data146};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
if(data146.type === undefined){
const err423 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1],data:data146};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
if(data146.inlines === undefined){
const err424 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1],data:data146};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
const _errs425 = errors;
const most77 = errors + 5000;
for(const key51 in data146){
if(!(((key51 === "id") || (key51 === "type")) || (key51 === "inlines"))){
if(!(errors < most77)){
break;
}
const err425 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key51},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1],data:data146};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
}
if(data146.id !== undefined){
let data154 = data146.id;
const _errs426 = errors;
const _errs427 = errors;
if(typeof data154 === "string"){
if(data154.length > 400){
const err426 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.id,data:data154};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
else {
if(func0(data154) > 200){
const err427 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.id,data:data154};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
}
if(data154.length < 2){
if(func0(data154) < 1){
const err428 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.id,data:data154};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
}
}
else {
const err429 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.id,data:data154};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
var valid136 = _errs426 === errors;
}
if(data146.type !== undefined){
let data155 = data146.type;
const _errs428 = errors;
if("paragraph" !== data155){
const err430 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "paragraph"},schema:"paragraph",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.type,data:data155};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
var valid136 = _errs428 === errors;
}
if(data146.inlines !== undefined){
let data156 = data146.inlines;
const _errs429 = errors;
const _errs430 = errors;
if(Array.isArray(data156)){
const most78 = errors + 5000;
if(true){
let valid138 = true;
const len26 = data156.length;
for(let i26=0; i26<len26; i26++){
if(!(errors < most78)){
break;
}
let data157 = data156[i26];
const _errs431 = errors;
const _errs432 = errors;
if(data157 && typeof data157 == "object" && !Array.isArray(data157)){
if(data157.text === undefined){
const err431 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i26,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items,data:data157};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
const _errs433 = errors;
const most79 = errors + 5000;
for(const key52 in data157){
if(!((key52 === "text") || (key52 === "marks"))){
if(!(errors < most79)){
break;
}
const err432 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i26,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key52},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items,data:data157};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
if(data157.text !== undefined){
let data158 = data157.text;
const _errs434 = errors;
if(typeof data158 !== "string"){
const err433 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i26+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text,data:data158};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
const _errs435 = errors;
var valid139 = _errs434 === errors;
}
if(data157.marks !== undefined){
let data159 = data157.marks;
const _errs436 = errors;
const _errs437 = errors;
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
const _errs438 = errors;
}
else {
const err434 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i26+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks,data:data159};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
var valid139 = _errs436 === errors;
}
}
else {
const err435 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i26,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.items,data:data157};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
var valid137 = _errs431 === errors;
if(!valid137){
valid138 = false;
}
}
}
}
else {
const err436 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].properties.inlines,data:data156};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
var valid136 = _errs429 === errors;
}
}
else {
const err437 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[1],data:data146};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
var valid135 = _errs423 === errors;
valid129 = valid135;
}
else if(tag3 === "quote"){
const _errs439 = errors;
const _errs440 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err438 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2],data:data146};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
if(data146.type === undefined){
const err439 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2],data:data146};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
if(data146.inlines === undefined){
const err440 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2],data:data146};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
const _errs441 = errors;
const most80 = errors + 5000;
for(const key53 in data146){
if(!(((key53 === "id") || (key53 === "type")) || (key53 === "inlines"))){
if(!(errors < most80)){
break;
}
const err441 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key53},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2],data:data146};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
}
if(data146.id !== undefined){
let data160 = data146.id;
const _errs442 = errors;
const _errs443 = errors;
if(typeof data160 === "string"){
if(data160.length > 400){
const err442 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.id,data:data160};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
else {
if(func0(data160) > 200){
const err443 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.id,data:data160};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
if(data160.length < 2){
if(func0(data160) < 1){
const err444 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.id,data:data160};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
}
else {
const err445 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.id,data:data160};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
var valid141 = _errs442 === errors;
}
if(data146.type !== undefined){
let data161 = data146.type;
const _errs444 = errors;
if("quote" !== data161){
const err446 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "quote"},schema:"quote",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.type,data:data161};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
var valid141 = _errs444 === errors;
}
if(data146.inlines !== undefined){
let data162 = data146.inlines;
const _errs445 = errors;
const _errs446 = errors;
if(Array.isArray(data162)){
const most81 = errors + 5000;
if(true){
let valid143 = true;
const len27 = data162.length;
for(let i27=0; i27<len27; i27++){
if(!(errors < most81)){
break;
}
let data163 = data162[i27];
const _errs447 = errors;
const _errs448 = errors;
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
if(data163.text === undefined){
const err447 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i27,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items,data:data163};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
const _errs449 = errors;
const most82 = errors + 5000;
for(const key54 in data163){
if(!((key54 === "text") || (key54 === "marks"))){
if(!(errors < most82)){
break;
}
const err448 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i27,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key54},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items,data:data163};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
}
if(data163.text !== undefined){
let data164 = data163.text;
const _errs450 = errors;
if(typeof data164 !== "string"){
const err449 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i27+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text,data:data164};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
const _errs451 = errors;
var valid144 = _errs450 === errors;
}
if(data163.marks !== undefined){
let data165 = data163.marks;
const _errs452 = errors;
const _errs453 = errors;
if(data165 && typeof data165 == "object" && !Array.isArray(data165)){
const _errs454 = errors;
}
else {
const err450 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i27+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks,data:data165};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
var valid144 = _errs452 === errors;
}
}
else {
const err451 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines/" + i27,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.items,data:data163};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
var valid142 = _errs447 === errors;
if(!valid142){
valid143 = false;
}
}
}
}
else {
const err452 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/inlines",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].properties.inlines,data:data162};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
var valid141 = _errs445 === errors;
}
}
else {
const err453 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[2],data:data146};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
var valid140 = _errs439 === errors;
valid129 = valid140;
}
else if(tag3 === "list"){
const _errs455 = errors;
const _errs456 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err454 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3],data:data146};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
if(data146.type === undefined){
const err455 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3],data:data146};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
if(data146.items === undefined){
const err456 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "items"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3],data:data146};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
const _errs457 = errors;
const most83 = errors + 5000;
for(const key55 in data146){
if(!((((key55 === "id") || (key55 === "type")) || (key55 === "ordered")) || (key55 === "items"))){
if(!(errors < most83)){
break;
}
const err457 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key55},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3],data:data146};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
}
if(data146.id !== undefined){
let data166 = data146.id;
const _errs458 = errors;
const _errs459 = errors;
if(typeof data166 === "string"){
if(data166.length > 400){
const err458 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.id,data:data166};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
else {
if(func0(data166) > 200){
const err459 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.id,data:data166};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
if(data166.length < 2){
if(func0(data166) < 1){
const err460 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.id,data:data166};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
}
else {
const err461 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.id,data:data166};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
var valid146 = _errs458 === errors;
}
if(data146.type !== undefined){
let data167 = data146.type;
const _errs460 = errors;
if("list" !== data167){
const err462 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "list"},schema:"list",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.type,data:data167};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
var valid146 = _errs460 === errors;
}
if(data146.ordered !== undefined){
let data168 = data146.ordered;
const _errs461 = errors;
if(typeof data168 !== "boolean"){
const err463 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/ordered",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/ordered/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.ordered.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.ordered,data:data168};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
const _errs462 = errors;
var valid146 = _errs461 === errors;
}
if(data146.items !== undefined){
let data169 = data146.items;
const _errs463 = errors;
const _errs464 = errors;
if(Array.isArray(data169)){
const most84 = errors + 5000;
if(true){
let valid148 = true;
const len28 = data169.length;
for(let i28=0; i28<len28; i28++){
if(!(errors < most84)){
break;
}
let data170 = data169[i28];
const _errs465 = errors;
if(!(validate3(data170, {instancePath:instancePath+"/operation/input/blocks/" + i24+"/items/" + i28,parentData:data169,parentDataProperty:i28,rootData}))){
vErrors = vErrors === null ? validate3.errors : addErrors(vErrors, validate3.errors);
errors = vErrors.length;
}
else {
}
var valid147 = _errs465 === errors;
if(!valid147){
valid148 = false;
}
}
}
}
else {
const err464 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/items",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/properties/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].properties.items,data:data169};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
var valid146 = _errs463 === errors;
}
}
else {
const err465 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[3],data:data146};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
var valid145 = _errs455 === errors;
valid129 = valid145;
}
else if(tag3 === "table"){
const _errs466 = errors;
const _errs467 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err466 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
if(data146.type === undefined){
const err467 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
if(data146.columns === undefined){
const err468 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "columns"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
if(data146.rows === undefined){
const err469 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
const _errs468 = errors;
const most85 = errors + 5000;
for(const key56 in data146){
if(!((((key56 === "id") || (key56 === "type")) || (key56 === "columns")) || (key56 === "rows"))){
if(!(errors < most85)){
break;
}
const err470 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key56},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
}
if(data146.id !== undefined){
let data171 = data146.id;
const _errs469 = errors;
const _errs470 = errors;
if(typeof data171 === "string"){
if(data171.length > 400){
const err471 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.id,data:data171};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
else {
if(func0(data171) > 200){
const err472 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.id,data:data171};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
if(data171.length < 2){
if(func0(data171) < 1){
const err473 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.id,data:data171};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
}
else {
const err474 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.id,data:data171};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
var valid150 = _errs469 === errors;
}
if(data146.type !== undefined){
let data172 = data146.type;
const _errs471 = errors;
if("table" !== data172){
const err475 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "table"},schema:"table",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.type,data:data172};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
var valid150 = _errs471 === errors;
}
if(data146.columns !== undefined){
let data173 = data146.columns;
const _errs472 = errors;
const _errs473 = errors;
if(Array.isArray(data173)){
if(data173.length > 63){
const err476 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/maxItems",keyword:"maxItems",params:{limit: 63},schema:63,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns,data:data173};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
const most86 = errors + 5000;
if(data173.length <= 5063){
let valid152 = true;
const len29 = data173.length;
for(let i29=0; i29<len29; i29++){
if(!(errors < most86)){
break;
}
let data174 = data173[i29];
const _errs474 = errors;
const _errs475 = errors;
if((typeof data174 !== "string") && (!((typeof data174 == "number") && (isFinite(data174))))){
let valid153 = false;
var _valid5 = false;
if(!((typeof data174 !== "string") && (!((typeof data174 == "number") && (isFinite(data174)))))){
const _errs476 = errors;
if((typeof data174 !== "string") && (!((typeof data174 == "number") && (isFinite(data174))))){
const err477 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0],data:data174};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
const _errs477 = errors;
var _valid5 = _errs476 === errors;
}
valid153 = valid153 || _valid5;
if(!valid153){
var _valid5 = false;
if(!(!(Array.isArray(data174)))){
const _errs478 = errors;
const _errs479 = errors;
if(Array.isArray(data174)){
const most87 = errors + 5000;
if(true){
let valid155 = true;
const len30 = data174.length;
for(let i30=0; i30<len30; i30++){
if(!(errors < most87)){
break;
}
let data175 = data174[i30];
const _errs480 = errors;
const _errs481 = errors;
if(data175 && typeof data175 == "object" && !Array.isArray(data175)){
if(data175.text === undefined){
const err478 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/" + i30,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data175};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
const _errs482 = errors;
const most88 = errors + 5000;
for(const key57 in data175){
if(!((key57 === "text") || (key57 === "marks"))){
if(!(errors < most88)){
break;
}
const err479 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/" + i30,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key57},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data175};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
if(data175.text !== undefined){
let data176 = data175.text;
const _errs483 = errors;
if(typeof data176 !== "string"){
const err480 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/" + i30+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text,data:data176};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
const _errs484 = errors;
var valid156 = _errs483 === errors;
}
if(data175.marks !== undefined){
let data177 = data175.marks;
const _errs485 = errors;
const _errs486 = errors;
if(data177 && typeof data177 == "object" && !Array.isArray(data177)){
const _errs487 = errors;
}
else {
const err481 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/" + i30+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks,data:data177};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
var valid156 = _errs485 === errors;
}
}
else {
const err482 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/" + i30,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data175};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
var valid154 = _errs480 === errors;
if(!valid154){
valid155 = false;
}
}
}
}
else {
const err483 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1],data:data174};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
var _valid5 = _errs478 === errors;
}
valid153 = valid153 || _valid5;
if(!valid153){
var _valid5 = false;
if(!(!(data174 && typeof data174 == "object" && !Array.isArray(data174)))){
const _errs488 = errors;
const _errs489 = errors;
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
if(data174.inlines === undefined){
const err484 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data174};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
const _errs490 = errors;
const most89 = errors + 5000;
for(const key58 in data174){
if(!(key58 === "inlines")){
if(!(errors < most89)){
break;
}
const err485 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key58},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data174};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
}
if(data174.inlines !== undefined){
let data178 = data174.inlines;
const _errs491 = errors;
const _errs492 = errors;
if(Array.isArray(data178)){
const most90 = errors + 5000;
if(true){
let valid159 = true;
const len31 = data178.length;
for(let i31=0; i31<len31; i31++){
if(!(errors < most90)){
break;
}
let data179 = data178[i31];
const _errs493 = errors;
const _errs494 = errors;
if(data179 && typeof data179 == "object" && !Array.isArray(data179)){
if(data179.text === undefined){
const err486 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines/" + i31,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data179};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
const _errs495 = errors;
const most91 = errors + 5000;
for(const key59 in data179){
if(!((key59 === "text") || (key59 === "marks"))){
if(!(errors < most91)){
break;
}
const err487 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines/" + i31,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key59},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data179};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
}
if(data179.text !== undefined){
let data180 = data179.text;
const _errs496 = errors;
if(typeof data180 !== "string"){
const err488 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines/" + i31+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text,data:data180};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
const _errs497 = errors;
var valid160 = _errs496 === errors;
}
if(data179.marks !== undefined){
let data181 = data179.marks;
const _errs498 = errors;
const _errs499 = errors;
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
const _errs500 = errors;
}
else {
const err489 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines/" + i31+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks,data:data181};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
var valid160 = _errs498 === errors;
}
}
else {
const err490 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines/" + i31,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data179};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
var valid158 = _errs493 === errors;
if(!valid158){
valid159 = false;
}
}
}
}
else {
const err491 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29+"/inlines",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines,data:data178};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
var valid157 = _errs491 === errors;
}
}
else {
const err492 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data174};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
var _valid5 = _errs488 === errors;
}
valid153 = valid153 || _valid5;
if(!valid153){
}
}
}
if(!valid153){
const err493 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns/" + i29,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items.anyOf,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.items,data:data174};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
else {
errors = _errs475;
if(vErrors !== null){
if(_errs475){
vErrors.length = _errs475;
}
else {
vErrors = null;
}
}
}
}
var valid151 = _errs474 === errors;
if(!valid151){
valid152 = false;
}
}
}
}
else {
const err494 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/columns",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/columns/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.columns,data:data173};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
var valid150 = _errs472 === errors;
}
if(data146.rows !== undefined){
let data182 = data146.rows;
const _errs501 = errors;
const _errs502 = errors;
if(Array.isArray(data182)){
const most92 = errors + 5000;
if(true){
let valid162 = true;
const len32 = data182.length;
for(let i32=0; i32<len32; i32++){
if(!(errors < most92)){
break;
}
let data183 = data182[i32];
const _errs503 = errors;
const _errs504 = errors;
if(Array.isArray(data183)){
const most93 = errors + 5000;
if(true){
let valid164 = true;
const len33 = data183.length;
for(let i33=0; i33<len33; i33++){
if(!(errors < most93)){
break;
}
let data184 = data183[i33];
const _errs505 = errors;
const _errs506 = errors;
if((typeof data184 !== "string") && (!((typeof data184 == "number") && (isFinite(data184))))){
let valid165 = false;
var _valid6 = false;
if(!((typeof data184 !== "string") && (!((typeof data184 == "number") && (isFinite(data184)))))){
const _errs507 = errors;
if((typeof data184 !== "string") && (!((typeof data184 == "number") && (isFinite(data184))))){
const err495 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0],data:data184};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
const _errs508 = errors;
var _valid6 = _errs507 === errors;
}
valid165 = valid165 || _valid6;
if(!valid165){
var _valid6 = false;
if(!(!(Array.isArray(data184)))){
const _errs509 = errors;
const _errs510 = errors;
if(Array.isArray(data184)){
const most94 = errors + 5000;
if(true){
let valid167 = true;
const len34 = data184.length;
for(let i34=0; i34<len34; i34++){
if(!(errors < most94)){
break;
}
let data185 = data184[i34];
const _errs511 = errors;
const _errs512 = errors;
if(data185 && typeof data185 == "object" && !Array.isArray(data185)){
if(data185.text === undefined){
const err496 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/" + i34,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data185};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
const _errs513 = errors;
const most95 = errors + 5000;
for(const key60 in data185){
if(!((key60 === "text") || (key60 === "marks"))){
if(!(errors < most95)){
break;
}
const err497 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/" + i34,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key60},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data185};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
}
if(data185.text !== undefined){
let data186 = data185.text;
const _errs514 = errors;
if(typeof data186 !== "string"){
const err498 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/" + i34+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text,data:data186};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
const _errs515 = errors;
var valid168 = _errs514 === errors;
}
if(data185.marks !== undefined){
let data187 = data185.marks;
const _errs516 = errors;
const _errs517 = errors;
if(data187 && typeof data187 == "object" && !Array.isArray(data187)){
const _errs518 = errors;
}
else {
const err499 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/" + i34+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks,data:data187};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
var valid168 = _errs516 === errors;
}
}
else {
const err500 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/" + i34,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data185};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
var valid166 = _errs511 === errors;
if(!valid166){
valid167 = false;
}
}
}
}
else {
const err501 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1],data:data184};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
var _valid6 = _errs509 === errors;
}
valid165 = valid165 || _valid6;
if(!valid165){
var _valid6 = false;
if(!(!(data184 && typeof data184 == "object" && !Array.isArray(data184)))){
const _errs519 = errors;
const _errs520 = errors;
if(data184 && typeof data184 == "object" && !Array.isArray(data184)){
if(data184.inlines === undefined){
const err502 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data184};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
const _errs521 = errors;
const most96 = errors + 5000;
for(const key61 in data184){
if(!(key61 === "inlines")){
if(!(errors < most96)){
break;
}
const err503 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key61},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data184};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
if(data184.inlines !== undefined){
let data188 = data184.inlines;
const _errs522 = errors;
const _errs523 = errors;
if(Array.isArray(data188)){
const most97 = errors + 5000;
if(true){
let valid171 = true;
const len35 = data188.length;
for(let i35=0; i35<len35; i35++){
if(!(errors < most97)){
break;
}
let data189 = data188[i35];
const _errs524 = errors;
const _errs525 = errors;
if(data189 && typeof data189 == "object" && !Array.isArray(data189)){
if(data189.text === undefined){
const err504 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines/" + i35,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data189};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
const _errs526 = errors;
const most98 = errors + 5000;
for(const key62 in data189){
if(!((key62 === "text") || (key62 === "marks"))){
if(!(errors < most98)){
break;
}
const err505 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines/" + i35,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key62},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data189};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
if(data189.text !== undefined){
let data190 = data189.text;
const _errs527 = errors;
if(typeof data190 !== "string"){
const err506 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines/" + i35+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text,data:data190};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
const _errs528 = errors;
var valid172 = _errs527 === errors;
}
if(data189.marks !== undefined){
let data191 = data189.marks;
const _errs529 = errors;
const _errs530 = errors;
if(data191 && typeof data191 == "object" && !Array.isArray(data191)){
const _errs531 = errors;
}
else {
const err507 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines/" + i35+"/marks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks,data:data191};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
var valid172 = _errs529 === errors;
}
}
else {
const err508 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines/" + i35,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data189};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
var valid170 = _errs524 === errors;
if(!valid170){
valid171 = false;
}
}
}
}
else {
const err509 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33+"/inlines",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines,data:data188};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
var valid169 = _errs522 === errors;
}
}
else {
const err510 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data184};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
var _valid6 = _errs519 === errors;
}
valid165 = valid165 || _valid6;
if(!valid165){
}
}
}
if(!valid165){
const err511 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32+"/" + i33,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.items,data:data184};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
else {
errors = _errs506;
if(vErrors !== null){
if(_errs506){
vErrors.length = _errs506;
}
else {
vErrors = null;
}
}
}
}
var valid163 = _errs505 === errors;
if(!valid163){
valid164 = false;
}
}
}
}
else {
const err512 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows/" + i32,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.items,data:data183};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
var valid161 = _errs503 === errors;
if(!valid161){
valid162 = false;
}
}
}
}
else {
const err513 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/rows",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].properties.rows,data:data182};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
var valid150 = _errs501 === errors;
}
}
else {
const err514 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[4],data:data146};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
var valid149 = _errs466 === errors;
valid129 = valid149;
}
else if(tag3 === "code"){
const _errs532 = errors;
const _errs533 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err515 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5],data:data146};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
if(data146.type === undefined){
const err516 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5],data:data146};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
if(data146.text === undefined){
const err517 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5],data:data146};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
const _errs534 = errors;
const most99 = errors + 5000;
for(const key63 in data146){
if(!((((key63 === "id") || (key63 === "type")) || (key63 === "language")) || (key63 === "text"))){
if(!(errors < most99)){
break;
}
const err518 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key63},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5],data:data146};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
}
if(data146.id !== undefined){
let data192 = data146.id;
const _errs535 = errors;
const _errs536 = errors;
if(typeof data192 === "string"){
if(data192.length > 400){
const err519 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.id,data:data192};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
else {
if(func0(data192) > 200){
const err520 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.id,data:data192};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
if(data192.length < 2){
if(func0(data192) < 1){
const err521 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.id,data:data192};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
}
}
else {
const err522 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.id,data:data192};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
var valid174 = _errs535 === errors;
}
if(data146.type !== undefined){
let data193 = data146.type;
const _errs537 = errors;
if("code" !== data193){
const err523 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "code"},schema:"code",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.type,data:data193};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
var valid174 = _errs537 === errors;
}
if(data146.language !== undefined){
let data194 = data146.language;
const _errs538 = errors;
if((typeof data194 !== "string") && (data194 !== null)){
const err524 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/language",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/language/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.language.type},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.language.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.language,data:data194};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
const _errs539 = errors;
var valid174 = _errs538 === errors;
}
if(data146.text !== undefined){
let data195 = data146.text;
const _errs540 = errors;
if(typeof data195 !== "string"){
const err525 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/text",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.text.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].properties.text,data:data195};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
const _errs541 = errors;
var valid174 = _errs540 === errors;
}
}
else {
const err526 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[5],data:data146};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
var valid173 = _errs532 === errors;
valid129 = valid173;
}
else if(tag3 === "divider"){
const _errs542 = errors;
const _errs543 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err527 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6],data:data146};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
if(data146.type === undefined){
const err528 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6],data:data146};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
const _errs544 = errors;
const most100 = errors + 5000;
for(const key64 in data146){
if(!((key64 === "id") || (key64 === "type"))){
if(!(errors < most100)){
break;
}
const err529 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key64},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6],data:data146};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
if(data146.id !== undefined){
let data196 = data146.id;
const _errs545 = errors;
const _errs546 = errors;
if(typeof data196 === "string"){
if(data196.length > 400){
const err530 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.id,data:data196};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
else {
if(func0(data196) > 200){
const err531 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.id,data:data196};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
}
if(data196.length < 2){
if(func0(data196) < 1){
const err532 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.id,data:data196};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
}
}
else {
const err533 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.id,data:data196};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
var valid176 = _errs545 === errors;
}
if(data146.type !== undefined){
let data197 = data146.type;
const _errs547 = errors;
if("divider" !== data197){
const err534 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "divider"},schema:"divider",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].properties.type,data:data197};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
var valid176 = _errs547 === errors;
}
}
else {
const err535 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[6],data:data146};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
var valid175 = _errs542 === errors;
valid129 = valid175;
}
else if(tag3 === "page_break"){
const _errs548 = errors;
const _errs549 = errors;
if(data146 && typeof data146 == "object" && !Array.isArray(data146)){
if(data146.id === undefined){
const err536 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7],data:data146};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
if(data146.type === undefined){
const err537 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7],data:data146};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
const _errs550 = errors;
const most101 = errors + 5000;
for(const key65 in data146){
if(!((key65 === "id") || (key65 === "type"))){
if(!(errors < most101)){
break;
}
const err538 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key65},schema:false,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7],data:data146};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
if(data146.id !== undefined){
let data198 = data146.id;
const _errs551 = errors;
const _errs552 = errors;
if(typeof data198 === "string"){
if(data198.length > 400){
const err539 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.id,data:data198};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
else {
if(func0(data198) > 200){
const err540 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.id,data:data198};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
}
if(data198.length < 2){
if(func0(data198) < 1){
const err541 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.id,data:data198};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
}
else {
const err542 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/id",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.id.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.id,data:data198};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
var valid178 = _errs551 === errors;
}
if(data146.type !== undefined){
let data199 = data146.type;
const _errs553 = errors;
if("page_break" !== data199){
const err543 = {instancePath:instancePath+"/operation/input/blocks/" + i24+"/type",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "page_break"},schema:"page_break",parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].properties.type,data:data199};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
var valid178 = _errs553 === errors;
}
}
else {
const err544 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7].type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.oneOf[7],data:data146};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
var valid177 = _errs548 === errors;
valid129 = valid177;
}
else {
const err545 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag3},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.discriminator,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items,data:data146};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
else {
const err546 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag3},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.discriminator,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items,data:data146};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
else {
const err547 = {instancePath:instancePath+"/operation/input/blocks/" + i24,schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.items,data:data146};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
var valid127 = _errs402 === errors;
if(!valid127){
valid128 = false;
}
}
}
}
else {
const err548 = {instancePath:instancePath+"/operation/input/blocks",schemaPath:"#/properties/operation/oneOf/5/properties/input/properties/blocks/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input.properties.blocks,data:data145};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
var valid126 = _errs400 === errors;
}
}
else {
const err549 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/5/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].properties.input.type,parentSchema:schema2.properties.operation.oneOf[5].properties.input,data:data144};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
var valid125 = _errs397 === errors;
}
}
else {
const err550 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[5].type,parentSchema:schema2.properties.operation.oneOf[5],data:data3};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
var valid124 = _errs392 === errors;
valid1 = valid124;
}
else if(tag0 === "doc.set_title"){
const _errs554 = errors;
const _errs555 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err551 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[6],data:data3};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
if(data3.schema_version === undefined){
const err552 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/6/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[6],data:data3};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
if(data3.input === undefined){
const err553 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/6/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[6].required,parentSchema:schema2.properties.operation.oneOf[6],data:data3};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
const _errs556 = errors;
const most102 = errors + 5000;
for(const key66 in data3){
if(!(((key66 === "type") || (key66 === "schema_version")) || (key66 === "input"))){
if(!(errors < most102)){
break;
}
const err554 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key66},schema:false,parentSchema:schema2.properties.operation.oneOf[6],data:data3};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
if(data3.type !== undefined){
let data200 = data3.type;
const _errs557 = errors;
if("doc.set_title" !== data200){
const err555 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "doc.set_title"},schema:"doc.set_title",parentSchema:schema2.properties.operation.oneOf[6].properties.type,data:data200};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
var valid180 = _errs557 === errors;
}
if(data3.schema_version !== undefined){
let data201 = data3.schema_version;
const _errs558 = errors;
if(1 !== data201){
const err556 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/6/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[6].properties.schema_version,data:data201};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
var valid180 = _errs558 === errors;
}
if(data3.input !== undefined){
let data202 = data3.input;
const _errs559 = errors;
const _errs560 = errors;
if(data202 && typeof data202 == "object" && !Array.isArray(data202)){
if(data202.title === undefined){
const err557 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/6/properties/input/required",keyword:"required",params:{missingProperty: "title"},schema:schema2.properties.operation.oneOf[6].properties.input.required,parentSchema:schema2.properties.operation.oneOf[6].properties.input,data:data202};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
const _errs561 = errors;
const most103 = errors + 5000;
for(const key67 in data202){
if(!(key67 === "title")){
if(!(errors < most103)){
break;
}
const err558 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/6/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key67},schema:false,parentSchema:schema2.properties.operation.oneOf[6].properties.input,data:data202};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
}
if(data202.title !== undefined){
let data203 = data202.title;
const _errs562 = errors;
if(typeof data203 !== "string"){
const err559 = {instancePath:instancePath+"/operation/input/title",schemaPath:"#/properties/operation/oneOf/6/properties/input/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[6].properties.input.properties.title.type,parentSchema:schema2.properties.operation.oneOf[6].properties.input.properties.title,data:data203};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
const _errs563 = errors;
var valid181 = _errs562 === errors;
}
}
else {
const err560 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/6/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[6].properties.input.type,parentSchema:schema2.properties.operation.oneOf[6].properties.input,data:data202};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
var valid180 = _errs559 === errors;
}
}
else {
const err561 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[6].type,parentSchema:schema2.properties.operation.oneOf[6],data:data3};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
var valid179 = _errs554 === errors;
valid1 = valid179;
}
else if(tag0 === "sheet.set_cells"){
const _errs564 = errors;
const _errs565 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err562 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[7],data:data3};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
if(data3.schema_version === undefined){
const err563 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/7/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[7],data:data3};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
if(data3.input === undefined){
const err564 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/7/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[7].required,parentSchema:schema2.properties.operation.oneOf[7],data:data3};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
const _errs566 = errors;
const most104 = errors + 5000;
for(const key68 in data3){
if(!(((key68 === "type") || (key68 === "schema_version")) || (key68 === "input"))){
if(!(errors < most104)){
break;
}
const err565 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key68},schema:false,parentSchema:schema2.properties.operation.oneOf[7],data:data3};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
}
if(data3.type !== undefined){
let data204 = data3.type;
const _errs567 = errors;
if("sheet.set_cells" !== data204){
const err566 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "sheet.set_cells"},schema:"sheet.set_cells",parentSchema:schema2.properties.operation.oneOf[7].properties.type,data:data204};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
var valid183 = _errs567 === errors;
}
if(data3.schema_version !== undefined){
let data205 = data3.schema_version;
const _errs568 = errors;
if(1 !== data205){
const err567 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/7/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[7].properties.schema_version,data:data205};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
var valid183 = _errs568 === errors;
}
if(data3.input !== undefined){
let data206 = data3.input;
const _errs569 = errors;
const _errs570 = errors;
if(data206 && typeof data206 == "object" && !Array.isArray(data206)){
if(data206.sheet_id === undefined){
const err568 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/7/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[7].properties.input.required,parentSchema:schema2.properties.operation.oneOf[7].properties.input,data:data206};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
if(data206.cells === undefined){
const err569 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/7/properties/input/required",keyword:"required",params:{missingProperty: "cells"},schema:schema2.properties.operation.oneOf[7].properties.input.required,parentSchema:schema2.properties.operation.oneOf[7].properties.input,data:data206};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
const _errs571 = errors;
const most105 = errors + 5000;
for(const key69 in data206){
if(!((key69 === "sheet_id") || (key69 === "cells"))){
if(!(errors < most105)){
break;
}
const err570 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/7/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key69},schema:false,parentSchema:schema2.properties.operation.oneOf[7].properties.input,data:data206};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
}
if(data206.sheet_id !== undefined){
let data207 = data206.sheet_id;
const _errs572 = errors;
const _errs573 = errors;
if(typeof data207 === "string"){
if(data207.length > 400){
const err571 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.sheet_id,data:data207};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
else {
if(func0(data207) > 200){
const err572 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.sheet_id,data:data207};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
}
if(data207.length < 2){
if(func0(data207) < 1){
const err573 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.sheet_id,data:data207};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
}
}
else {
const err574 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.sheet_id,data:data207};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
var valid184 = _errs572 === errors;
}
if(data206.cells !== undefined){
let data208 = data206.cells;
const _errs574 = errors;
const _errs575 = errors;
if(Array.isArray(data208)){
if(data208.length < 1){
const err575 = {instancePath:instancePath+"/operation/input/cells",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells,data:data208};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
const most106 = errors + 5000;
if(true){
let valid186 = true;
const len36 = data208.length;
for(let i36=0; i36<len36; i36++){
if(!(errors < most106)){
break;
}
let data209 = data208[i36];
const _errs576 = errors;
const _errs577 = errors;
if(data209 && typeof data209 == "object" && !Array.isArray(data209)){
if(data209.cell === undefined){
const err576 = {instancePath:instancePath+"/operation/input/cells/" + i36,schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/required",keyword:"required",params:{missingProperty: "cell"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.required,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items,data:data209};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
if(data209.value === undefined){
const err577 = {instancePath:instancePath+"/operation/input/cells/" + i36,schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/required",keyword:"required",params:{missingProperty: "value"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.required,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items,data:data209};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
const _errs578 = errors;
const most107 = errors + 5000;
for(const key70 in data209){
if(!((key70 === "cell") || (key70 === "value"))){
if(!(errors < most107)){
break;
}
const err578 = {instancePath:instancePath+"/operation/input/cells/" + i36,schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key70},schema:false,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items,data:data209};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
}
if(data209.cell !== undefined){
let data210 = data209.cell;
const _errs579 = errors;
const _errs580 = errors;
if(typeof data210 === "string"){
if(true){
if(!pattern0.test(data210)){
const err579 = {instancePath:instancePath+"/operation/input/cells/" + i36+"/cell",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/properties/cell/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{1,3}[1-9][0-9]{0,6}$"},schema:"^[A-Za-z]{1,3}[1-9][0-9]{0,6}$",parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.cell,data:data210};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
}
else {
const err580 = {instancePath:instancePath+"/operation/input/cells/" + i36+"/cell",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/properties/cell/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.cell.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.cell,data:data210};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
var valid187 = _errs579 === errors;
}
if(data209.value !== undefined){
let data211 = data209.value;
const _errs581 = errors;
if((((typeof data211 !== "string") && (!((typeof data211 == "number") && (isFinite(data211))))) && (typeof data211 !== "boolean")) && (data211 !== null)){
const err581 = {instancePath:instancePath+"/operation/input/cells/" + i36+"/value",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/properties/value/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.value.type},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.value.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.value,data:data211};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
const _errs582 = errors;
if(typeof data211 === "string"){
if(data211.length > 65534){
const err582 = {instancePath:instancePath+"/operation/input/cells/" + i36+"/value",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/properties/value/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.value,data:data211};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
else {
if(func0(data211) > 32767){
const err583 = {instancePath:instancePath+"/operation/input/cells/" + i36+"/value",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/properties/value/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.properties.value,data:data211};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
}
var valid187 = _errs581 === errors;
}
}
else {
const err584 = {instancePath:instancePath+"/operation/input/cells/" + i36,schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.items,data:data209};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
var valid185 = _errs576 === errors;
if(!valid185){
valid186 = false;
}
}
}
}
else {
const err585 = {instancePath:instancePath+"/operation/input/cells",schemaPath:"#/properties/operation/oneOf/7/properties/input/properties/cells/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[7].properties.input.properties.cells.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input.properties.cells,data:data208};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
var valid184 = _errs574 === errors;
}
}
else {
const err586 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/7/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[7].properties.input.type,parentSchema:schema2.properties.operation.oneOf[7].properties.input,data:data206};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
var valid183 = _errs569 === errors;
}
}
else {
const err587 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[7].type,parentSchema:schema2.properties.operation.oneOf[7],data:data3};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
var valid182 = _errs564 === errors;
valid1 = valid182;
}
else if(tag0 === "sheet.insert_rows"){
const _errs583 = errors;
const _errs584 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err588 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/8/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[8].required,parentSchema:schema2.properties.operation.oneOf[8],data:data3};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
if(data3.schema_version === undefined){
const err589 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/8/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[8].required,parentSchema:schema2.properties.operation.oneOf[8],data:data3};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
if(data3.input === undefined){
const err590 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/8/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[8].required,parentSchema:schema2.properties.operation.oneOf[8],data:data3};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
const _errs585 = errors;
const most108 = errors + 5000;
for(const key71 in data3){
if(!(((key71 === "type") || (key71 === "schema_version")) || (key71 === "input"))){
if(!(errors < most108)){
break;
}
const err591 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/8/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key71},schema:false,parentSchema:schema2.properties.operation.oneOf[8],data:data3};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
}
if(data3.type !== undefined){
let data212 = data3.type;
const _errs586 = errors;
if("sheet.insert_rows" !== data212){
const err592 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/8/properties/type/const",keyword:"const",params:{allowedValue: "sheet.insert_rows"},schema:"sheet.insert_rows",parentSchema:schema2.properties.operation.oneOf[8].properties.type,data:data212};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
var valid189 = _errs586 === errors;
}
if(data3.schema_version !== undefined){
let data213 = data3.schema_version;
const _errs587 = errors;
if(1 !== data213){
const err593 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/8/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[8].properties.schema_version,data:data213};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
var valid189 = _errs587 === errors;
}
if(data3.input !== undefined){
let data214 = data3.input;
const _errs588 = errors;
const _errs589 = errors;
if(data214 && typeof data214 == "object" && !Array.isArray(data214)){
if(data214.sheet_id === undefined){
const err594 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/8/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[8].properties.input.required,parentSchema:schema2.properties.operation.oneOf[8].properties.input,data:data214};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
if(data214.rows === undefined){
const err595 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/8/properties/input/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.operation.oneOf[8].properties.input.required,parentSchema:schema2.properties.operation.oneOf[8].properties.input,data:data214};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
const _errs590 = errors;
const most109 = errors + 5000;
for(const key72 in data214){
if(!(((key72 === "sheet_id") || (key72 === "row")) || (key72 === "rows"))){
if(!(errors < most109)){
break;
}
const err596 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/8/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key72},schema:false,parentSchema:schema2.properties.operation.oneOf[8].properties.input,data:data214};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
}
if(data214.sheet_id !== undefined){
let data215 = data214.sheet_id;
const _errs591 = errors;
const _errs592 = errors;
if(typeof data215 === "string"){
if(data215.length > 400){
const err597 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.sheet_id,data:data215};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
else {
if(func0(data215) > 200){
const err598 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.sheet_id,data:data215};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
}
if(data215.length < 2){
if(func0(data215) < 1){
const err599 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.sheet_id,data:data215};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
}
}
else {
const err600 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[8].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.sheet_id,data:data215};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
var valid190 = _errs591 === errors;
}
if(data214.row !== undefined){
let data216 = data214.row;
const _errs593 = errors;
if(!(((typeof data216 == "number") && (!(data216 % 1) && !isNaN(data216))) && (isFinite(data216)))){
const err601 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/row/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[8].properties.input.properties.row.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.row,data:data216};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
const _errs594 = errors;
if((typeof data216 == "number") && (isFinite(data216))){
if(data216 > 1048576 || isNaN(data216)){
const err602 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/row/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1048576},schema:1048576,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.row,data:data216};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
if(data216 < 1 || isNaN(data216)){
const err603 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/row/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.row,data:data216};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
}
var valid190 = _errs593 === errors;
}
if(data214.rows !== undefined){
let data217 = data214.rows;
const _errs595 = errors;
const _errs596 = errors;
if(Array.isArray(data217)){
if(data217.length < 1){
const err604 = {instancePath:instancePath+"/operation/input/rows",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows,data:data217};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
const most110 = errors + 5000;
if(true){
let valid192 = true;
const len37 = data217.length;
for(let i37=0; i37<len37; i37++){
if(!(errors < most110)){
break;
}
let data218 = data217[i37];
const _errs597 = errors;
const _errs598 = errors;
if(Array.isArray(data218)){
if(data218.length > 16384){
const err605 = {instancePath:instancePath+"/operation/input/rows/" + i37,schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/items/maxItems",keyword:"maxItems",params:{limit: 16384},schema:16384,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items,data:data218};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
const most111 = errors + 5000;
if(data218.length <= 21384){
let valid194 = true;
const len38 = data218.length;
for(let i38=0; i38<len38; i38++){
if(!(errors < most111)){
break;
}
let data219 = data218[i38];
const _errs599 = errors;
if((((typeof data219 !== "string") && (!((typeof data219 == "number") && (isFinite(data219))))) && (typeof data219 !== "boolean")) && (data219 !== null)){
const err606 = {instancePath:instancePath+"/operation/input/rows/" + i37+"/" + i38,schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/items/items/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.items.type},schema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.items.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.items,data:data219};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
const _errs600 = errors;
if(typeof data219 === "string"){
if(data219.length > 65534){
const err607 = {instancePath:instancePath+"/operation/input/rows/" + i37+"/" + i38,schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.items,data:data219};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
else {
if(func0(data219) > 32767){
const err608 = {instancePath:instancePath+"/operation/input/rows/" + i37+"/" + i38,schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.items,data:data219};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
}
}
var valid193 = _errs599 === errors;
if(!valid193){
valid194 = false;
}
}
}
}
else {
const err609 = {instancePath:instancePath+"/operation/input/rows/" + i37,schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.items,data:data218};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
var valid191 = _errs597 === errors;
if(!valid191){
valid192 = false;
}
}
}
}
else {
const err610 = {instancePath:instancePath+"/operation/input/rows",schemaPath:"#/properties/operation/oneOf/8/properties/input/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[8].properties.input.properties.rows.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input.properties.rows,data:data217};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
var valid190 = _errs595 === errors;
}
}
else {
const err611 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/8/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[8].properties.input.type,parentSchema:schema2.properties.operation.oneOf[8].properties.input,data:data214};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
var valid189 = _errs588 === errors;
}
}
else {
const err612 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/8/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[8].type,parentSchema:schema2.properties.operation.oneOf[8],data:data3};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
var valid188 = _errs583 === errors;
valid1 = valid188;
}
else if(tag0 === "sheet.delete_rows"){
const _errs601 = errors;
const _errs602 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err613 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/9/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[9].required,parentSchema:schema2.properties.operation.oneOf[9],data:data3};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
if(data3.schema_version === undefined){
const err614 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/9/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[9].required,parentSchema:schema2.properties.operation.oneOf[9],data:data3};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
if(data3.input === undefined){
const err615 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/9/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[9].required,parentSchema:schema2.properties.operation.oneOf[9],data:data3};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
const _errs603 = errors;
const most112 = errors + 5000;
for(const key73 in data3){
if(!(((key73 === "type") || (key73 === "schema_version")) || (key73 === "input"))){
if(!(errors < most112)){
break;
}
const err616 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/9/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key73},schema:false,parentSchema:schema2.properties.operation.oneOf[9],data:data3};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
}
if(data3.type !== undefined){
let data220 = data3.type;
const _errs604 = errors;
if("sheet.delete_rows" !== data220){
const err617 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/9/properties/type/const",keyword:"const",params:{allowedValue: "sheet.delete_rows"},schema:"sheet.delete_rows",parentSchema:schema2.properties.operation.oneOf[9].properties.type,data:data220};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
var valid196 = _errs604 === errors;
}
if(data3.schema_version !== undefined){
let data221 = data3.schema_version;
const _errs605 = errors;
if(1 !== data221){
const err618 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/9/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[9].properties.schema_version,data:data221};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
var valid196 = _errs605 === errors;
}
if(data3.input !== undefined){
let data222 = data3.input;
const _errs606 = errors;
const _errs607 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.sheet_id === undefined){
const err619 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/9/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[9].properties.input.required,parentSchema:schema2.properties.operation.oneOf[9].properties.input,data:data222};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
if(data222.row === undefined){
const err620 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/9/properties/input/required",keyword:"required",params:{missingProperty: "row"},schema:schema2.properties.operation.oneOf[9].properties.input.required,parentSchema:schema2.properties.operation.oneOf[9].properties.input,data:data222};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
const _errs608 = errors;
const most113 = errors + 5000;
for(const key74 in data222){
if(!(((key74 === "sheet_id") || (key74 === "row")) || (key74 === "count"))){
if(!(errors < most113)){
break;
}
const err621 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/9/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key74},schema:false,parentSchema:schema2.properties.operation.oneOf[9].properties.input,data:data222};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
}
if(data222.sheet_id !== undefined){
let data223 = data222.sheet_id;
const _errs609 = errors;
const _errs610 = errors;
if(typeof data223 === "string"){
if(data223.length > 400){
const err622 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.sheet_id,data:data223};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
else {
if(func0(data223) > 200){
const err623 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.sheet_id,data:data223};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
}
if(data223.length < 2){
if(func0(data223) < 1){
const err624 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.sheet_id,data:data223};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
}
}
else {
const err625 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[9].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.sheet_id,data:data223};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
var valid197 = _errs609 === errors;
}
if(data222.row !== undefined){
let data224 = data222.row;
const _errs611 = errors;
if(!(((typeof data224 == "number") && (!(data224 % 1) && !isNaN(data224))) && (isFinite(data224)))){
const err626 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/row/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[9].properties.input.properties.row.type,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.row,data:data224};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
const _errs612 = errors;
if((typeof data224 == "number") && (isFinite(data224))){
if(data224 > 1048576 || isNaN(data224)){
const err627 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/row/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1048576},schema:1048576,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.row,data:data224};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
if(data224 < 1 || isNaN(data224)){
const err628 = {instancePath:instancePath+"/operation/input/row",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/row/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.row,data:data224};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
var valid197 = _errs611 === errors;
}
if(data222.count !== undefined){
let data225 = data222.count;
const _errs613 = errors;
if(!(((typeof data225 == "number") && (!(data225 % 1) && !isNaN(data225))) && (isFinite(data225)))){
const err629 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/count/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[9].properties.input.properties.count.type,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.count,data:data225};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
const _errs614 = errors;
if((typeof data225 == "number") && (isFinite(data225))){
if(data225 > 9007199254740991 || isNaN(data225)){
const err630 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/count/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.count,data:data225};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
if(data225 < 1 || isNaN(data225)){
const err631 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/9/properties/input/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[9].properties.input.properties.count,data:data225};
if(vErrors === null){
vErrors = [err631];
}
else {
vErrors.push(err631);
}
errors++;
}
}
var valid197 = _errs613 === errors;
}
}
else {
const err632 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/9/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[9].properties.input.type,parentSchema:schema2.properties.operation.oneOf[9].properties.input,data:data222};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
var valid196 = _errs606 === errors;
}
}
else {
const err633 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/9/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[9].type,parentSchema:schema2.properties.operation.oneOf[9],data:data3};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
var valid195 = _errs601 === errors;
valid1 = valid195;
}
else if(tag0 === "sheet.insert_columns"){
const _errs615 = errors;
const _errs616 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err634 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/10/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[10].required,parentSchema:schema2.properties.operation.oneOf[10],data:data3};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
if(data3.schema_version === undefined){
const err635 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/10/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[10].required,parentSchema:schema2.properties.operation.oneOf[10],data:data3};
if(vErrors === null){
vErrors = [err635];
}
else {
vErrors.push(err635);
}
errors++;
}
if(data3.input === undefined){
const err636 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/10/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[10].required,parentSchema:schema2.properties.operation.oneOf[10],data:data3};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
const _errs617 = errors;
const most114 = errors + 5000;
for(const key75 in data3){
if(!(((key75 === "type") || (key75 === "schema_version")) || (key75 === "input"))){
if(!(errors < most114)){
break;
}
const err637 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/10/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key75},schema:false,parentSchema:schema2.properties.operation.oneOf[10],data:data3};
if(vErrors === null){
vErrors = [err637];
}
else {
vErrors.push(err637);
}
errors++;
}
}
if(data3.type !== undefined){
let data226 = data3.type;
const _errs618 = errors;
if("sheet.insert_columns" !== data226){
const err638 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/10/properties/type/const",keyword:"const",params:{allowedValue: "sheet.insert_columns"},schema:"sheet.insert_columns",parentSchema:schema2.properties.operation.oneOf[10].properties.type,data:data226};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
var valid199 = _errs618 === errors;
}
if(data3.schema_version !== undefined){
let data227 = data3.schema_version;
const _errs619 = errors;
if(1 !== data227){
const err639 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/10/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[10].properties.schema_version,data:data227};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
var valid199 = _errs619 === errors;
}
if(data3.input !== undefined){
let data228 = data3.input;
const _errs620 = errors;
const _errs621 = errors;
if(data228 && typeof data228 == "object" && !Array.isArray(data228)){
if(data228.sheet_id === undefined){
const err640 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/10/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[10].properties.input.required,parentSchema:schema2.properties.operation.oneOf[10].properties.input,data:data228};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
if(data228.column === undefined){
const err641 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/10/properties/input/required",keyword:"required",params:{missingProperty: "column"},schema:schema2.properties.operation.oneOf[10].properties.input.required,parentSchema:schema2.properties.operation.oneOf[10].properties.input,data:data228};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
const _errs622 = errors;
const most115 = errors + 5000;
for(const key76 in data228){
if(!(((key76 === "sheet_id") || (key76 === "column")) || (key76 === "count"))){
if(!(errors < most115)){
break;
}
const err642 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/10/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key76},schema:false,parentSchema:schema2.properties.operation.oneOf[10].properties.input,data:data228};
if(vErrors === null){
vErrors = [err642];
}
else {
vErrors.push(err642);
}
errors++;
}
}
if(data228.sheet_id !== undefined){
let data229 = data228.sheet_id;
const _errs623 = errors;
const _errs624 = errors;
if(typeof data229 === "string"){
if(data229.length > 400){
const err643 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.sheet_id,data:data229};
if(vErrors === null){
vErrors = [err643];
}
else {
vErrors.push(err643);
}
errors++;
}
else {
if(func0(data229) > 200){
const err644 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.sheet_id,data:data229};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
}
if(data229.length < 2){
if(func0(data229) < 1){
const err645 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.sheet_id,data:data229};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
}
}
else {
const err646 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[10].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.sheet_id,data:data229};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
var valid200 = _errs623 === errors;
}
if(data228.column !== undefined){
let data230 = data228.column;
const _errs625 = errors;
const _errs626 = errors;
if(typeof data230 === "string"){
if(true){
if(!pattern1.test(data230)){
const err647 = {instancePath:instancePath+"/operation/input/column",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/column/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{1,3}$"},schema:"^[A-Za-z]{1,3}$",parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.column,data:data230};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
}
}
else {
const err648 = {instancePath:instancePath+"/operation/input/column",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/column/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[10].properties.input.properties.column.type,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.column,data:data230};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
var valid200 = _errs625 === errors;
}
if(data228.count !== undefined){
let data231 = data228.count;
const _errs627 = errors;
if(!(((typeof data231 == "number") && (!(data231 % 1) && !isNaN(data231))) && (isFinite(data231)))){
const err649 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/count/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[10].properties.input.properties.count.type,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.count,data:data231};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
const _errs628 = errors;
if((typeof data231 == "number") && (isFinite(data231))){
if(data231 > 9007199254740991 || isNaN(data231)){
const err650 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/count/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.count,data:data231};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
if(data231 < 1 || isNaN(data231)){
const err651 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/10/properties/input/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[10].properties.input.properties.count,data:data231};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
}
var valid200 = _errs627 === errors;
}
}
else {
const err652 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/10/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[10].properties.input.type,parentSchema:schema2.properties.operation.oneOf[10].properties.input,data:data228};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
var valid199 = _errs620 === errors;
}
}
else {
const err653 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/10/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[10].type,parentSchema:schema2.properties.operation.oneOf[10],data:data3};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
var valid198 = _errs615 === errors;
valid1 = valid198;
}
else if(tag0 === "sheet.delete_columns"){
const _errs629 = errors;
const _errs630 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err654 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/11/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[11].required,parentSchema:schema2.properties.operation.oneOf[11],data:data3};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
if(data3.schema_version === undefined){
const err655 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/11/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[11].required,parentSchema:schema2.properties.operation.oneOf[11],data:data3};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
if(data3.input === undefined){
const err656 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/11/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[11].required,parentSchema:schema2.properties.operation.oneOf[11],data:data3};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
const _errs631 = errors;
const most116 = errors + 5000;
for(const key77 in data3){
if(!(((key77 === "type") || (key77 === "schema_version")) || (key77 === "input"))){
if(!(errors < most116)){
break;
}
const err657 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/11/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key77},schema:false,parentSchema:schema2.properties.operation.oneOf[11],data:data3};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
}
if(data3.type !== undefined){
let data232 = data3.type;
const _errs632 = errors;
if("sheet.delete_columns" !== data232){
const err658 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/11/properties/type/const",keyword:"const",params:{allowedValue: "sheet.delete_columns"},schema:"sheet.delete_columns",parentSchema:schema2.properties.operation.oneOf[11].properties.type,data:data232};
if(vErrors === null){
vErrors = [err658];
}
else {
vErrors.push(err658);
}
errors++;
}
var valid202 = _errs632 === errors;
}
if(data3.schema_version !== undefined){
let data233 = data3.schema_version;
const _errs633 = errors;
if(1 !== data233){
const err659 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/11/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[11].properties.schema_version,data:data233};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
var valid202 = _errs633 === errors;
}
if(data3.input !== undefined){
let data234 = data3.input;
const _errs634 = errors;
const _errs635 = errors;
if(data234 && typeof data234 == "object" && !Array.isArray(data234)){
if(data234.sheet_id === undefined){
const err660 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/11/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[11].properties.input.required,parentSchema:schema2.properties.operation.oneOf[11].properties.input,data:data234};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
if(data234.column === undefined){
const err661 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/11/properties/input/required",keyword:"required",params:{missingProperty: "column"},schema:schema2.properties.operation.oneOf[11].properties.input.required,parentSchema:schema2.properties.operation.oneOf[11].properties.input,data:data234};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
const _errs636 = errors;
const most117 = errors + 5000;
for(const key78 in data234){
if(!(((key78 === "sheet_id") || (key78 === "column")) || (key78 === "count"))){
if(!(errors < most117)){
break;
}
const err662 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/11/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key78},schema:false,parentSchema:schema2.properties.operation.oneOf[11].properties.input,data:data234};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
}
if(data234.sheet_id !== undefined){
let data235 = data234.sheet_id;
const _errs637 = errors;
const _errs638 = errors;
if(typeof data235 === "string"){
if(data235.length > 400){
const err663 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.sheet_id,data:data235};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
else {
if(func0(data235) > 200){
const err664 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.sheet_id,data:data235};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
}
if(data235.length < 2){
if(func0(data235) < 1){
const err665 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.sheet_id,data:data235};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
}
}
else {
const err666 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[11].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.sheet_id,data:data235};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
var valid203 = _errs637 === errors;
}
if(data234.column !== undefined){
let data236 = data234.column;
const _errs639 = errors;
const _errs640 = errors;
if(typeof data236 === "string"){
if(true){
if(!pattern1.test(data236)){
const err667 = {instancePath:instancePath+"/operation/input/column",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/column/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{1,3}$"},schema:"^[A-Za-z]{1,3}$",parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.column,data:data236};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
}
}
else {
const err668 = {instancePath:instancePath+"/operation/input/column",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/column/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[11].properties.input.properties.column.type,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.column,data:data236};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
var valid203 = _errs639 === errors;
}
if(data234.count !== undefined){
let data237 = data234.count;
const _errs641 = errors;
if(!(((typeof data237 == "number") && (!(data237 % 1) && !isNaN(data237))) && (isFinite(data237)))){
const err669 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/count/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[11].properties.input.properties.count.type,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.count,data:data237};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
const _errs642 = errors;
if((typeof data237 == "number") && (isFinite(data237))){
if(data237 > 9007199254740991 || isNaN(data237)){
const err670 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/count/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.count,data:data237};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
if(data237 < 1 || isNaN(data237)){
const err671 = {instancePath:instancePath+"/operation/input/count",schemaPath:"#/properties/operation/oneOf/11/properties/input/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[11].properties.input.properties.count,data:data237};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
}
var valid203 = _errs641 === errors;
}
}
else {
const err672 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/11/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[11].properties.input.type,parentSchema:schema2.properties.operation.oneOf[11].properties.input,data:data234};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
var valid202 = _errs634 === errors;
}
}
else {
const err673 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/11/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[11].type,parentSchema:schema2.properties.operation.oneOf[11],data:data3};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
var valid201 = _errs629 === errors;
valid1 = valid201;
}
else if(tag0 === "sheet.insert_sheet"){
const _errs643 = errors;
const _errs644 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err674 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/12/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[12].required,parentSchema:schema2.properties.operation.oneOf[12],data:data3};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
if(data3.schema_version === undefined){
const err675 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/12/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[12].required,parentSchema:schema2.properties.operation.oneOf[12],data:data3};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
if(data3.input === undefined){
const err676 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/12/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[12].required,parentSchema:schema2.properties.operation.oneOf[12],data:data3};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
const _errs645 = errors;
const most118 = errors + 5000;
for(const key79 in data3){
if(!(((key79 === "type") || (key79 === "schema_version")) || (key79 === "input"))){
if(!(errors < most118)){
break;
}
const err677 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/12/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key79},schema:false,parentSchema:schema2.properties.operation.oneOf[12],data:data3};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
}
if(data3.type !== undefined){
let data238 = data3.type;
const _errs646 = errors;
if("sheet.insert_sheet" !== data238){
const err678 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/12/properties/type/const",keyword:"const",params:{allowedValue: "sheet.insert_sheet"},schema:"sheet.insert_sheet",parentSchema:schema2.properties.operation.oneOf[12].properties.type,data:data238};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
var valid205 = _errs646 === errors;
}
if(data3.schema_version !== undefined){
let data239 = data3.schema_version;
const _errs647 = errors;
if(1 !== data239){
const err679 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/12/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[12].properties.schema_version,data:data239};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
var valid205 = _errs647 === errors;
}
if(data3.input !== undefined){
let data240 = data3.input;
const _errs648 = errors;
const _errs649 = errors;
if(data240 && typeof data240 == "object" && !Array.isArray(data240)){
if(data240.sheet === undefined){
const err680 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/12/properties/input/required",keyword:"required",params:{missingProperty: "sheet"},schema:schema2.properties.operation.oneOf[12].properties.input.required,parentSchema:schema2.properties.operation.oneOf[12].properties.input,data:data240};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
if(data240.after_id === undefined){
const err681 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/12/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[12].properties.input.required,parentSchema:schema2.properties.operation.oneOf[12].properties.input,data:data240};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
const _errs650 = errors;
const most119 = errors + 5000;
for(const key80 in data240){
if(!((key80 === "sheet") || (key80 === "after_id"))){
if(!(errors < most119)){
break;
}
const err682 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/12/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key80},schema:false,parentSchema:schema2.properties.operation.oneOf[12].properties.input,data:data240};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
}
if(data240.sheet !== undefined){
let data241 = data240.sheet;
const _errs651 = errors;
const _errs652 = errors;
if(data241 && typeof data241 == "object" && !Array.isArray(data241)){
if(data241.id === undefined){
const err683 = {instancePath:instancePath+"/operation/input/sheet",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.required,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet,data:data241};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
if(data241.name === undefined){
const err684 = {instancePath:instancePath+"/operation/input/sheet",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.required,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet,data:data241};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
if(data241.rows === undefined){
const err685 = {instancePath:instancePath+"/operation/input/sheet",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.required,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet,data:data241};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
const _errs653 = errors;
const most120 = errors + 5000;
for(const key81 in data241){
if(!(((key81 === "id") || (key81 === "name")) || (key81 === "rows"))){
if(!(errors < most120)){
break;
}
const err686 = {instancePath:instancePath+"/operation/input/sheet",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key81},schema:false,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet,data:data241};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
}
if(data241.id !== undefined){
let data242 = data241.id;
const _errs654 = errors;
const _errs655 = errors;
if(typeof data242 === "string"){
if(data242.length > 400){
const err687 = {instancePath:instancePath+"/operation/input/sheet/id",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.id,data:data242};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
else {
if(func0(data242) > 200){
const err688 = {instancePath:instancePath+"/operation/input/sheet/id",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.id,data:data242};
if(vErrors === null){
vErrors = [err688];
}
else {
vErrors.push(err688);
}
errors++;
}
}
if(data242.length < 2){
if(func0(data242) < 1){
const err689 = {instancePath:instancePath+"/operation/input/sheet/id",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.id,data:data242};
if(vErrors === null){
vErrors = [err689];
}
else {
vErrors.push(err689);
}
errors++;
}
}
}
else {
const err690 = {instancePath:instancePath+"/operation/input/sheet/id",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.id.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.id,data:data242};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
var valid207 = _errs654 === errors;
}
if(data241.name !== undefined){
let data243 = data241.name;
const _errs656 = errors;
const _errs657 = errors;
if(typeof data243 === "string"){
if(data243.length > 62){
const err691 = {instancePath:instancePath+"/operation/input/sheet/name",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name,data:data243};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
else {
if(func0(data243) > 31){
const err692 = {instancePath:instancePath+"/operation/input/sheet/name",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name,data:data243};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
}
if(data243.length < 2){
if(func0(data243) < 1){
const err693 = {instancePath:instancePath+"/operation/input/sheet/name",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name,data:data243};
if(vErrors === null){
vErrors = [err693];
}
else {
vErrors.push(err693);
}
errors++;
}
}
if(data243.length <= 62){
if(!pattern3.test(data243)){
const err694 = {instancePath:instancePath+"/operation/input/sheet/name",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/name/pattern",keyword:"pattern",params:{pattern: "^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},schema:"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$",parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name,data:data243};
if(vErrors === null){
vErrors = [err694];
}
else {
vErrors.push(err694);
}
errors++;
}
}
}
else {
const err695 = {instancePath:instancePath+"/operation/input/sheet/name",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.name,data:data243};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
var valid207 = _errs656 === errors;
}
if(data241.rows !== undefined){
let data244 = data241.rows;
const _errs658 = errors;
const _errs659 = errors;
if(Array.isArray(data244)){
if(data244.length > 1048576){
const err696 = {instancePath:instancePath+"/operation/input/sheet/rows",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/maxItems",keyword:"maxItems",params:{limit: 1048576},schema:1048576,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows,data:data244};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
const most121 = errors + 5000;
if(data244.length <= 1053576){
let valid209 = true;
const len39 = data244.length;
for(let i39=0; i39<len39; i39++){
if(!(errors < most121)){
break;
}
let data245 = data244[i39];
const _errs660 = errors;
const _errs661 = errors;
if(Array.isArray(data245)){
if(data245.length > 16384){
const err697 = {instancePath:instancePath+"/operation/input/sheet/rows/" + i39,schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/items/maxItems",keyword:"maxItems",params:{limit: 16384},schema:16384,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items,data:data245};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
const most122 = errors + 5000;
if(data245.length <= 21384){
let valid211 = true;
const len40 = data245.length;
for(let i40=0; i40<len40; i40++){
if(!(errors < most122)){
break;
}
let data246 = data245[i40];
const _errs662 = errors;
if((((typeof data246 !== "string") && (!((typeof data246 == "number") && (isFinite(data246))))) && (typeof data246 !== "boolean")) && (data246 !== null)){
const err698 = {instancePath:instancePath+"/operation/input/sheet/rows/" + i39+"/" + i40,schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/items/items/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.items.type},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.items.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.items,data:data246};
if(vErrors === null){
vErrors = [err698];
}
else {
vErrors.push(err698);
}
errors++;
}
const _errs663 = errors;
if(typeof data246 === "string"){
if(data246.length > 65534){
const err699 = {instancePath:instancePath+"/operation/input/sheet/rows/" + i39+"/" + i40,schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.items,data:data246};
if(vErrors === null){
vErrors = [err699];
}
else {
vErrors.push(err699);
}
errors++;
}
else {
if(func0(data246) > 32767){
const err700 = {instancePath:instancePath+"/operation/input/sheet/rows/" + i39+"/" + i40,schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.items,data:data246};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
}
var valid210 = _errs662 === errors;
if(!valid210){
valid211 = false;
}
}
}
}
else {
const err701 = {instancePath:instancePath+"/operation/input/sheet/rows/" + i39,schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.items,data:data245};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
var valid208 = _errs660 === errors;
if(!valid208){
valid209 = false;
}
}
}
}
else {
const err702 = {instancePath:instancePath+"/operation/input/sheet/rows",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.properties.rows,data:data244};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
var valid207 = _errs658 === errors;
}
}
else {
const err703 = {instancePath:instancePath+"/operation/input/sheet",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/sheet/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.sheet,data:data241};
if(vErrors === null){
vErrors = [err703];
}
else {
vErrors.push(err703);
}
errors++;
}
var valid206 = _errs651 === errors;
}
if(data240.after_id !== undefined){
let data247 = data240.after_id;
const _errs664 = errors;
if((typeof data247 !== "string") && (data247 !== null)){
const err704 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/12/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[12].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[12].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input.properties.after_id,data:data247};
if(vErrors === null){
vErrors = [err704];
}
else {
vErrors.push(err704);
}
errors++;
}
const _errs665 = errors;
var valid206 = _errs664 === errors;
}
}
else {
const err705 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/12/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[12].properties.input.type,parentSchema:schema2.properties.operation.oneOf[12].properties.input,data:data240};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
var valid205 = _errs648 === errors;
}
}
else {
const err706 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/12/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[12].type,parentSchema:schema2.properties.operation.oneOf[12],data:data3};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
var valid204 = _errs643 === errors;
valid1 = valid204;
}
else if(tag0 === "sheet.rename_sheet"){
const _errs666 = errors;
const _errs667 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err707 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/13/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[13].required,parentSchema:schema2.properties.operation.oneOf[13],data:data3};
if(vErrors === null){
vErrors = [err707];
}
else {
vErrors.push(err707);
}
errors++;
}
if(data3.schema_version === undefined){
const err708 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/13/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[13].required,parentSchema:schema2.properties.operation.oneOf[13],data:data3};
if(vErrors === null){
vErrors = [err708];
}
else {
vErrors.push(err708);
}
errors++;
}
if(data3.input === undefined){
const err709 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/13/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[13].required,parentSchema:schema2.properties.operation.oneOf[13],data:data3};
if(vErrors === null){
vErrors = [err709];
}
else {
vErrors.push(err709);
}
errors++;
}
const _errs668 = errors;
const most123 = errors + 5000;
for(const key82 in data3){
if(!(((key82 === "type") || (key82 === "schema_version")) || (key82 === "input"))){
if(!(errors < most123)){
break;
}
const err710 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/13/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key82},schema:false,parentSchema:schema2.properties.operation.oneOf[13],data:data3};
if(vErrors === null){
vErrors = [err710];
}
else {
vErrors.push(err710);
}
errors++;
}
}
if(data3.type !== undefined){
let data248 = data3.type;
const _errs669 = errors;
if("sheet.rename_sheet" !== data248){
const err711 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/13/properties/type/const",keyword:"const",params:{allowedValue: "sheet.rename_sheet"},schema:"sheet.rename_sheet",parentSchema:schema2.properties.operation.oneOf[13].properties.type,data:data248};
if(vErrors === null){
vErrors = [err711];
}
else {
vErrors.push(err711);
}
errors++;
}
var valid213 = _errs669 === errors;
}
if(data3.schema_version !== undefined){
let data249 = data3.schema_version;
const _errs670 = errors;
if(1 !== data249){
const err712 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/13/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[13].properties.schema_version,data:data249};
if(vErrors === null){
vErrors = [err712];
}
else {
vErrors.push(err712);
}
errors++;
}
var valid213 = _errs670 === errors;
}
if(data3.input !== undefined){
let data250 = data3.input;
const _errs671 = errors;
const _errs672 = errors;
if(data250 && typeof data250 == "object" && !Array.isArray(data250)){
if(data250.sheet_id === undefined){
const err713 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/13/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[13].properties.input.required,parentSchema:schema2.properties.operation.oneOf[13].properties.input,data:data250};
if(vErrors === null){
vErrors = [err713];
}
else {
vErrors.push(err713);
}
errors++;
}
if(data250.name === undefined){
const err714 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/13/properties/input/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.properties.operation.oneOf[13].properties.input.required,parentSchema:schema2.properties.operation.oneOf[13].properties.input,data:data250};
if(vErrors === null){
vErrors = [err714];
}
else {
vErrors.push(err714);
}
errors++;
}
const _errs673 = errors;
const most124 = errors + 5000;
for(const key83 in data250){
if(!((key83 === "sheet_id") || (key83 === "name"))){
if(!(errors < most124)){
break;
}
const err715 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/13/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key83},schema:false,parentSchema:schema2.properties.operation.oneOf[13].properties.input,data:data250};
if(vErrors === null){
vErrors = [err715];
}
else {
vErrors.push(err715);
}
errors++;
}
}
if(data250.sheet_id !== undefined){
let data251 = data250.sheet_id;
const _errs674 = errors;
const _errs675 = errors;
if(typeof data251 === "string"){
if(data251.length > 400){
const err716 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.sheet_id,data:data251};
if(vErrors === null){
vErrors = [err716];
}
else {
vErrors.push(err716);
}
errors++;
}
else {
if(func0(data251) > 200){
const err717 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.sheet_id,data:data251};
if(vErrors === null){
vErrors = [err717];
}
else {
vErrors.push(err717);
}
errors++;
}
}
if(data251.length < 2){
if(func0(data251) < 1){
const err718 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.sheet_id,data:data251};
if(vErrors === null){
vErrors = [err718];
}
else {
vErrors.push(err718);
}
errors++;
}
}
}
else {
const err719 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[13].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.sheet_id,data:data251};
if(vErrors === null){
vErrors = [err719];
}
else {
vErrors.push(err719);
}
errors++;
}
var valid214 = _errs674 === errors;
}
if(data250.name !== undefined){
let data252 = data250.name;
const _errs676 = errors;
const _errs677 = errors;
if(typeof data252 === "string"){
if(data252.length > 62){
const err720 = {instancePath:instancePath+"/operation/input/name",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.name,data:data252};
if(vErrors === null){
vErrors = [err720];
}
else {
vErrors.push(err720);
}
errors++;
}
else {
if(func0(data252) > 31){
const err721 = {instancePath:instancePath+"/operation/input/name",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.name,data:data252};
if(vErrors === null){
vErrors = [err721];
}
else {
vErrors.push(err721);
}
errors++;
}
}
if(data252.length < 2){
if(func0(data252) < 1){
const err722 = {instancePath:instancePath+"/operation/input/name",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.name,data:data252};
if(vErrors === null){
vErrors = [err722];
}
else {
vErrors.push(err722);
}
errors++;
}
}
if(data252.length <= 62){
if(!pattern3.test(data252)){
const err723 = {instancePath:instancePath+"/operation/input/name",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/name/pattern",keyword:"pattern",params:{pattern: "^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},schema:"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$",parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.name,data:data252};
if(vErrors === null){
vErrors = [err723];
}
else {
vErrors.push(err723);
}
errors++;
}
}
}
else {
const err724 = {instancePath:instancePath+"/operation/input/name",schemaPath:"#/properties/operation/oneOf/13/properties/input/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[13].properties.input.properties.name.type,parentSchema:schema2.properties.operation.oneOf[13].properties.input.properties.name,data:data252};
if(vErrors === null){
vErrors = [err724];
}
else {
vErrors.push(err724);
}
errors++;
}
var valid214 = _errs676 === errors;
}
}
else {
const err725 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/13/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[13].properties.input.type,parentSchema:schema2.properties.operation.oneOf[13].properties.input,data:data250};
if(vErrors === null){
vErrors = [err725];
}
else {
vErrors.push(err725);
}
errors++;
}
var valid213 = _errs671 === errors;
}
}
else {
const err726 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/13/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[13].type,parentSchema:schema2.properties.operation.oneOf[13],data:data3};
if(vErrors === null){
vErrors = [err726];
}
else {
vErrors.push(err726);
}
errors++;
}
var valid212 = _errs666 === errors;
valid1 = valid212;
}
else if(tag0 === "sheet.delete_sheet"){
const _errs678 = errors;
const _errs679 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err727 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/14/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[14].required,parentSchema:schema2.properties.operation.oneOf[14],data:data3};
if(vErrors === null){
vErrors = [err727];
}
else {
vErrors.push(err727);
}
errors++;
}
if(data3.schema_version === undefined){
const err728 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/14/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[14].required,parentSchema:schema2.properties.operation.oneOf[14],data:data3};
if(vErrors === null){
vErrors = [err728];
}
else {
vErrors.push(err728);
}
errors++;
}
if(data3.input === undefined){
const err729 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/14/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[14].required,parentSchema:schema2.properties.operation.oneOf[14],data:data3};
if(vErrors === null){
vErrors = [err729];
}
else {
vErrors.push(err729);
}
errors++;
}
const _errs680 = errors;
const most125 = errors + 5000;
for(const key84 in data3){
if(!(((key84 === "type") || (key84 === "schema_version")) || (key84 === "input"))){
if(!(errors < most125)){
break;
}
const err730 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/14/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key84},schema:false,parentSchema:schema2.properties.operation.oneOf[14],data:data3};
if(vErrors === null){
vErrors = [err730];
}
else {
vErrors.push(err730);
}
errors++;
}
}
if(data3.type !== undefined){
let data253 = data3.type;
const _errs681 = errors;
if("sheet.delete_sheet" !== data253){
const err731 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/14/properties/type/const",keyword:"const",params:{allowedValue: "sheet.delete_sheet"},schema:"sheet.delete_sheet",parentSchema:schema2.properties.operation.oneOf[14].properties.type,data:data253};
if(vErrors === null){
vErrors = [err731];
}
else {
vErrors.push(err731);
}
errors++;
}
var valid216 = _errs681 === errors;
}
if(data3.schema_version !== undefined){
let data254 = data3.schema_version;
const _errs682 = errors;
if(1 !== data254){
const err732 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/14/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[14].properties.schema_version,data:data254};
if(vErrors === null){
vErrors = [err732];
}
else {
vErrors.push(err732);
}
errors++;
}
var valid216 = _errs682 === errors;
}
if(data3.input !== undefined){
let data255 = data3.input;
const _errs683 = errors;
const _errs684 = errors;
if(data255 && typeof data255 == "object" && !Array.isArray(data255)){
if(data255.sheet_id === undefined){
const err733 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/14/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[14].properties.input.required,parentSchema:schema2.properties.operation.oneOf[14].properties.input,data:data255};
if(vErrors === null){
vErrors = [err733];
}
else {
vErrors.push(err733);
}
errors++;
}
const _errs685 = errors;
const most126 = errors + 5000;
for(const key85 in data255){
if(!(key85 === "sheet_id")){
if(!(errors < most126)){
break;
}
const err734 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/14/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key85},schema:false,parentSchema:schema2.properties.operation.oneOf[14].properties.input,data:data255};
if(vErrors === null){
vErrors = [err734];
}
else {
vErrors.push(err734);
}
errors++;
}
}
if(data255.sheet_id !== undefined){
let data256 = data255.sheet_id;
const _errs686 = errors;
const _errs687 = errors;
if(typeof data256 === "string"){
if(data256.length > 400){
const err735 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/14/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[14].properties.input.properties.sheet_id,data:data256};
if(vErrors === null){
vErrors = [err735];
}
else {
vErrors.push(err735);
}
errors++;
}
else {
if(func0(data256) > 200){
const err736 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/14/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[14].properties.input.properties.sheet_id,data:data256};
if(vErrors === null){
vErrors = [err736];
}
else {
vErrors.push(err736);
}
errors++;
}
}
if(data256.length < 2){
if(func0(data256) < 1){
const err737 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/14/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[14].properties.input.properties.sheet_id,data:data256};
if(vErrors === null){
vErrors = [err737];
}
else {
vErrors.push(err737);
}
errors++;
}
}
}
else {
const err738 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/14/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[14].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[14].properties.input.properties.sheet_id,data:data256};
if(vErrors === null){
vErrors = [err738];
}
else {
vErrors.push(err738);
}
errors++;
}
var valid217 = _errs686 === errors;
}
}
else {
const err739 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/14/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[14].properties.input.type,parentSchema:schema2.properties.operation.oneOf[14].properties.input,data:data255};
if(vErrors === null){
vErrors = [err739];
}
else {
vErrors.push(err739);
}
errors++;
}
var valid216 = _errs683 === errors;
}
}
else {
const err740 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/14/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[14].type,parentSchema:schema2.properties.operation.oneOf[14],data:data3};
if(vErrors === null){
vErrors = [err740];
}
else {
vErrors.push(err740);
}
errors++;
}
var valid215 = _errs678 === errors;
valid1 = valid215;
}
else if(tag0 === "sheet.move_sheet"){
const _errs688 = errors;
const _errs689 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err741 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/15/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[15].required,parentSchema:schema2.properties.operation.oneOf[15],data:data3};
if(vErrors === null){
vErrors = [err741];
}
else {
vErrors.push(err741);
}
errors++;
}
if(data3.schema_version === undefined){
const err742 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/15/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[15].required,parentSchema:schema2.properties.operation.oneOf[15],data:data3};
if(vErrors === null){
vErrors = [err742];
}
else {
vErrors.push(err742);
}
errors++;
}
if(data3.input === undefined){
const err743 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/15/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[15].required,parentSchema:schema2.properties.operation.oneOf[15],data:data3};
if(vErrors === null){
vErrors = [err743];
}
else {
vErrors.push(err743);
}
errors++;
}
const _errs690 = errors;
const most127 = errors + 5000;
for(const key86 in data3){
if(!(((key86 === "type") || (key86 === "schema_version")) || (key86 === "input"))){
if(!(errors < most127)){
break;
}
const err744 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/15/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key86},schema:false,parentSchema:schema2.properties.operation.oneOf[15],data:data3};
if(vErrors === null){
vErrors = [err744];
}
else {
vErrors.push(err744);
}
errors++;
}
}
if(data3.type !== undefined){
let data257 = data3.type;
const _errs691 = errors;
if("sheet.move_sheet" !== data257){
const err745 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/15/properties/type/const",keyword:"const",params:{allowedValue: "sheet.move_sheet"},schema:"sheet.move_sheet",parentSchema:schema2.properties.operation.oneOf[15].properties.type,data:data257};
if(vErrors === null){
vErrors = [err745];
}
else {
vErrors.push(err745);
}
errors++;
}
var valid219 = _errs691 === errors;
}
if(data3.schema_version !== undefined){
let data258 = data3.schema_version;
const _errs692 = errors;
if(1 !== data258){
const err746 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/15/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[15].properties.schema_version,data:data258};
if(vErrors === null){
vErrors = [err746];
}
else {
vErrors.push(err746);
}
errors++;
}
var valid219 = _errs692 === errors;
}
if(data3.input !== undefined){
let data259 = data3.input;
const _errs693 = errors;
const _errs694 = errors;
if(data259 && typeof data259 == "object" && !Array.isArray(data259)){
if(data259.sheet_id === undefined){
const err747 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/15/properties/input/required",keyword:"required",params:{missingProperty: "sheet_id"},schema:schema2.properties.operation.oneOf[15].properties.input.required,parentSchema:schema2.properties.operation.oneOf[15].properties.input,data:data259};
if(vErrors === null){
vErrors = [err747];
}
else {
vErrors.push(err747);
}
errors++;
}
if(data259.after_id === undefined){
const err748 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/15/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[15].properties.input.required,parentSchema:schema2.properties.operation.oneOf[15].properties.input,data:data259};
if(vErrors === null){
vErrors = [err748];
}
else {
vErrors.push(err748);
}
errors++;
}
const _errs695 = errors;
const most128 = errors + 5000;
for(const key87 in data259){
if(!((key87 === "sheet_id") || (key87 === "after_id"))){
if(!(errors < most128)){
break;
}
const err749 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/15/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key87},schema:false,parentSchema:schema2.properties.operation.oneOf[15].properties.input,data:data259};
if(vErrors === null){
vErrors = [err749];
}
else {
vErrors.push(err749);
}
errors++;
}
}
if(data259.sheet_id !== undefined){
let data260 = data259.sheet_id;
const _errs696 = errors;
const _errs697 = errors;
if(typeof data260 === "string"){
if(data260.length > 400){
const err750 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/15/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[15].properties.input.properties.sheet_id,data:data260};
if(vErrors === null){
vErrors = [err750];
}
else {
vErrors.push(err750);
}
errors++;
}
else {
if(func0(data260) > 200){
const err751 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/15/properties/input/properties/sheet_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[15].properties.input.properties.sheet_id,data:data260};
if(vErrors === null){
vErrors = [err751];
}
else {
vErrors.push(err751);
}
errors++;
}
}
if(data260.length < 2){
if(func0(data260) < 1){
const err752 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/15/properties/input/properties/sheet_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[15].properties.input.properties.sheet_id,data:data260};
if(vErrors === null){
vErrors = [err752];
}
else {
vErrors.push(err752);
}
errors++;
}
}
}
else {
const err753 = {instancePath:instancePath+"/operation/input/sheet_id",schemaPath:"#/properties/operation/oneOf/15/properties/input/properties/sheet_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[15].properties.input.properties.sheet_id.type,parentSchema:schema2.properties.operation.oneOf[15].properties.input.properties.sheet_id,data:data260};
if(vErrors === null){
vErrors = [err753];
}
else {
vErrors.push(err753);
}
errors++;
}
var valid220 = _errs696 === errors;
}
if(data259.after_id !== undefined){
let data261 = data259.after_id;
const _errs698 = errors;
if((typeof data261 !== "string") && (data261 !== null)){
const err754 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/15/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[15].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[15].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[15].properties.input.properties.after_id,data:data261};
if(vErrors === null){
vErrors = [err754];
}
else {
vErrors.push(err754);
}
errors++;
}
const _errs699 = errors;
var valid220 = _errs698 === errors;
}
}
else {
const err755 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/15/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[15].properties.input.type,parentSchema:schema2.properties.operation.oneOf[15].properties.input,data:data259};
if(vErrors === null){
vErrors = [err755];
}
else {
vErrors.push(err755);
}
errors++;
}
var valid219 = _errs693 === errors;
}
}
else {
const err756 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/15/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[15].type,parentSchema:schema2.properties.operation.oneOf[15],data:data3};
if(vErrors === null){
vErrors = [err756];
}
else {
vErrors.push(err756);
}
errors++;
}
var valid218 = _errs688 === errors;
valid1 = valid218;
}
else if(tag0 === "slide.insert_slide"){
const _errs700 = errors;
const _errs701 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err757 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/16/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[16].required,parentSchema:schema2.properties.operation.oneOf[16],data:data3};
if(vErrors === null){
vErrors = [err757];
}
else {
vErrors.push(err757);
}
errors++;
}
if(data3.schema_version === undefined){
const err758 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/16/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[16].required,parentSchema:schema2.properties.operation.oneOf[16],data:data3};
if(vErrors === null){
vErrors = [err758];
}
else {
vErrors.push(err758);
}
errors++;
}
if(data3.input === undefined){
const err759 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/16/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[16].required,parentSchema:schema2.properties.operation.oneOf[16],data:data3};
if(vErrors === null){
vErrors = [err759];
}
else {
vErrors.push(err759);
}
errors++;
}
const _errs702 = errors;
const most129 = errors + 5000;
for(const key88 in data3){
if(!(((key88 === "type") || (key88 === "schema_version")) || (key88 === "input"))){
if(!(errors < most129)){
break;
}
const err760 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/16/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key88},schema:false,parentSchema:schema2.properties.operation.oneOf[16],data:data3};
if(vErrors === null){
vErrors = [err760];
}
else {
vErrors.push(err760);
}
errors++;
}
}
if(data3.type !== undefined){
let data262 = data3.type;
const _errs703 = errors;
if("slide.insert_slide" !== data262){
const err761 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/16/properties/type/const",keyword:"const",params:{allowedValue: "slide.insert_slide"},schema:"slide.insert_slide",parentSchema:schema2.properties.operation.oneOf[16].properties.type,data:data262};
if(vErrors === null){
vErrors = [err761];
}
else {
vErrors.push(err761);
}
errors++;
}
var valid222 = _errs703 === errors;
}
if(data3.schema_version !== undefined){
let data263 = data3.schema_version;
const _errs704 = errors;
if(1 !== data263){
const err762 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/16/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[16].properties.schema_version,data:data263};
if(vErrors === null){
vErrors = [err762];
}
else {
vErrors.push(err762);
}
errors++;
}
var valid222 = _errs704 === errors;
}
if(data3.input !== undefined){
let data264 = data3.input;
const _errs705 = errors;
const _errs706 = errors;
if(data264 && typeof data264 == "object" && !Array.isArray(data264)){
if(data264.slide === undefined){
const err763 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/16/properties/input/required",keyword:"required",params:{missingProperty: "slide"},schema:schema2.properties.operation.oneOf[16].properties.input.required,parentSchema:schema2.properties.operation.oneOf[16].properties.input,data:data264};
if(vErrors === null){
vErrors = [err763];
}
else {
vErrors.push(err763);
}
errors++;
}
if(data264.after_id === undefined){
const err764 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/16/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[16].properties.input.required,parentSchema:schema2.properties.operation.oneOf[16].properties.input,data:data264};
if(vErrors === null){
vErrors = [err764];
}
else {
vErrors.push(err764);
}
errors++;
}
const _errs707 = errors;
const most130 = errors + 5000;
for(const key89 in data264){
if(!((key89 === "slide") || (key89 === "after_id"))){
if(!(errors < most130)){
break;
}
const err765 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/16/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key89},schema:false,parentSchema:schema2.properties.operation.oneOf[16].properties.input,data:data264};
if(vErrors === null){
vErrors = [err765];
}
else {
vErrors.push(err765);
}
errors++;
}
}
if(data264.slide !== undefined){
let data265 = data264.slide;
const _errs708 = errors;
const _errs709 = errors;
if(data265 && typeof data265 == "object" && !Array.isArray(data265)){
if(data265.id === undefined){
const err766 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.required,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide,data:data265};
if(vErrors === null){
vErrors = [err766];
}
else {
vErrors.push(err766);
}
errors++;
}
const _errs710 = errors;
const most131 = errors + 5000;
for(const key90 in data265){
if(!(((((key90 === "id") || (key90 === "title")) || (key90 === "subtitle")) || (key90 === "bullets")) || (key90 === "notes"))){
if(!(errors < most131)){
break;
}
const err767 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key90},schema:false,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide,data:data265};
if(vErrors === null){
vErrors = [err767];
}
else {
vErrors.push(err767);
}
errors++;
}
}
if(data265.id !== undefined){
let data266 = data265.id;
const _errs711 = errors;
const _errs712 = errors;
if(typeof data266 === "string"){
if(data266.length > 400){
const err768 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.id,data:data266};
if(vErrors === null){
vErrors = [err768];
}
else {
vErrors.push(err768);
}
errors++;
}
else {
if(func0(data266) > 200){
const err769 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.id,data:data266};
if(vErrors === null){
vErrors = [err769];
}
else {
vErrors.push(err769);
}
errors++;
}
}
if(data266.length < 2){
if(func0(data266) < 1){
const err770 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.id,data:data266};
if(vErrors === null){
vErrors = [err770];
}
else {
vErrors.push(err770);
}
errors++;
}
}
}
else {
const err771 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.id.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.id,data:data266};
if(vErrors === null){
vErrors = [err771];
}
else {
vErrors.push(err771);
}
errors++;
}
var valid224 = _errs711 === errors;
}
if(data265.title !== undefined){
let data267 = data265.title;
const _errs713 = errors;
if(typeof data267 !== "string"){
const err772 = {instancePath:instancePath+"/operation/input/slide/title",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.title.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.title,data:data267};
if(vErrors === null){
vErrors = [err772];
}
else {
vErrors.push(err772);
}
errors++;
}
const _errs714 = errors;
var valid224 = _errs713 === errors;
}
if(data265.subtitle !== undefined){
let data268 = data265.subtitle;
const _errs715 = errors;
if(typeof data268 !== "string"){
const err773 = {instancePath:instancePath+"/operation/input/slide/subtitle",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/subtitle/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.subtitle.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.subtitle,data:data268};
if(vErrors === null){
vErrors = [err773];
}
else {
vErrors.push(err773);
}
errors++;
}
const _errs716 = errors;
var valid224 = _errs715 === errors;
}
if(data265.bullets !== undefined){
let data269 = data265.bullets;
const _errs717 = errors;
const _errs718 = errors;
if(Array.isArray(data269)){
const most132 = errors + 5000;
if(true){
let valid226 = true;
const len41 = data269.length;
for(let i41=0; i41<len41; i41++){
if(!(errors < most132)){
break;
}
let data270 = data269[i41];
const _errs719 = errors;
if(typeof data270 !== "string"){
const err774 = {instancePath:instancePath+"/operation/input/slide/bullets/" + i41,schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/bullets/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.bullets.items.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.bullets.items,data:data270};
if(vErrors === null){
vErrors = [err774];
}
else {
vErrors.push(err774);
}
errors++;
}
const _errs720 = errors;
var valid225 = _errs719 === errors;
if(!valid225){
valid226 = false;
}
}
}
}
else {
const err775 = {instancePath:instancePath+"/operation/input/slide/bullets",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/bullets/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.bullets.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.bullets,data:data269};
if(vErrors === null){
vErrors = [err775];
}
else {
vErrors.push(err775);
}
errors++;
}
var valid224 = _errs717 === errors;
}
if(data265.notes !== undefined){
let data271 = data265.notes;
const _errs721 = errors;
if(typeof data271 !== "string"){
const err776 = {instancePath:instancePath+"/operation/input/slide/notes",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/properties/notes/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.notes.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.properties.notes,data:data271};
if(vErrors === null){
vErrors = [err776];
}
else {
vErrors.push(err776);
}
errors++;
}
const _errs722 = errors;
var valid224 = _errs721 === errors;
}
}
else {
const err777 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/slide/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[16].properties.input.properties.slide.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.slide,data:data265};
if(vErrors === null){
vErrors = [err777];
}
else {
vErrors.push(err777);
}
errors++;
}
var valid223 = _errs708 === errors;
}
if(data264.after_id !== undefined){
let data272 = data264.after_id;
const _errs723 = errors;
if((typeof data272 !== "string") && (data272 !== null)){
const err778 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/16/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[16].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[16].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input.properties.after_id,data:data272};
if(vErrors === null){
vErrors = [err778];
}
else {
vErrors.push(err778);
}
errors++;
}
const _errs724 = errors;
var valid223 = _errs723 === errors;
}
}
else {
const err779 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/16/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[16].properties.input.type,parentSchema:schema2.properties.operation.oneOf[16].properties.input,data:data264};
if(vErrors === null){
vErrors = [err779];
}
else {
vErrors.push(err779);
}
errors++;
}
var valid222 = _errs705 === errors;
}
}
else {
const err780 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/16/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[16].type,parentSchema:schema2.properties.operation.oneOf[16],data:data3};
if(vErrors === null){
vErrors = [err780];
}
else {
vErrors.push(err780);
}
errors++;
}
var valid221 = _errs700 === errors;
valid1 = valid221;
}
else if(tag0 === "slide.replace_slide"){
const _errs725 = errors;
const _errs726 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err781 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/17/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[17].required,parentSchema:schema2.properties.operation.oneOf[17],data:data3};
if(vErrors === null){
vErrors = [err781];
}
else {
vErrors.push(err781);
}
errors++;
}
if(data3.schema_version === undefined){
const err782 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/17/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[17].required,parentSchema:schema2.properties.operation.oneOf[17],data:data3};
if(vErrors === null){
vErrors = [err782];
}
else {
vErrors.push(err782);
}
errors++;
}
if(data3.input === undefined){
const err783 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/17/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[17].required,parentSchema:schema2.properties.operation.oneOf[17],data:data3};
if(vErrors === null){
vErrors = [err783];
}
else {
vErrors.push(err783);
}
errors++;
}
const _errs727 = errors;
const most133 = errors + 5000;
for(const key91 in data3){
if(!(((key91 === "type") || (key91 === "schema_version")) || (key91 === "input"))){
if(!(errors < most133)){
break;
}
const err784 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/17/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key91},schema:false,parentSchema:schema2.properties.operation.oneOf[17],data:data3};
if(vErrors === null){
vErrors = [err784];
}
else {
vErrors.push(err784);
}
errors++;
}
}
if(data3.type !== undefined){
let data273 = data3.type;
const _errs728 = errors;
if("slide.replace_slide" !== data273){
const err785 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/17/properties/type/const",keyword:"const",params:{allowedValue: "slide.replace_slide"},schema:"slide.replace_slide",parentSchema:schema2.properties.operation.oneOf[17].properties.type,data:data273};
if(vErrors === null){
vErrors = [err785];
}
else {
vErrors.push(err785);
}
errors++;
}
var valid228 = _errs728 === errors;
}
if(data3.schema_version !== undefined){
let data274 = data3.schema_version;
const _errs729 = errors;
if(1 !== data274){
const err786 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/17/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[17].properties.schema_version,data:data274};
if(vErrors === null){
vErrors = [err786];
}
else {
vErrors.push(err786);
}
errors++;
}
var valid228 = _errs729 === errors;
}
if(data3.input !== undefined){
let data275 = data3.input;
const _errs730 = errors;
const _errs731 = errors;
if(data275 && typeof data275 == "object" && !Array.isArray(data275)){
if(data275.slide_id === undefined){
const err787 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/17/properties/input/required",keyword:"required",params:{missingProperty: "slide_id"},schema:schema2.properties.operation.oneOf[17].properties.input.required,parentSchema:schema2.properties.operation.oneOf[17].properties.input,data:data275};
if(vErrors === null){
vErrors = [err787];
}
else {
vErrors.push(err787);
}
errors++;
}
if(data275.slide === undefined){
const err788 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/17/properties/input/required",keyword:"required",params:{missingProperty: "slide"},schema:schema2.properties.operation.oneOf[17].properties.input.required,parentSchema:schema2.properties.operation.oneOf[17].properties.input,data:data275};
if(vErrors === null){
vErrors = [err788];
}
else {
vErrors.push(err788);
}
errors++;
}
const _errs732 = errors;
const most134 = errors + 5000;
for(const key92 in data275){
if(!((key92 === "slide_id") || (key92 === "slide"))){
if(!(errors < most134)){
break;
}
const err789 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/17/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key92},schema:false,parentSchema:schema2.properties.operation.oneOf[17].properties.input,data:data275};
if(vErrors === null){
vErrors = [err789];
}
else {
vErrors.push(err789);
}
errors++;
}
}
if(data275.slide_id !== undefined){
let data276 = data275.slide_id;
const _errs733 = errors;
const _errs734 = errors;
if(typeof data276 === "string"){
if(data276.length > 400){
const err790 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide_id,data:data276};
if(vErrors === null){
vErrors = [err790];
}
else {
vErrors.push(err790);
}
errors++;
}
else {
if(func0(data276) > 200){
const err791 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide_id,data:data276};
if(vErrors === null){
vErrors = [err791];
}
else {
vErrors.push(err791);
}
errors++;
}
}
if(data276.length < 2){
if(func0(data276) < 1){
const err792 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide_id,data:data276};
if(vErrors === null){
vErrors = [err792];
}
else {
vErrors.push(err792);
}
errors++;
}
}
}
else {
const err793 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide_id.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide_id,data:data276};
if(vErrors === null){
vErrors = [err793];
}
else {
vErrors.push(err793);
}
errors++;
}
var valid229 = _errs733 === errors;
}
if(data275.slide !== undefined){
let data277 = data275.slide;
const _errs735 = errors;
const _errs736 = errors;
if(data277 && typeof data277 == "object" && !Array.isArray(data277)){
if(data277.id === undefined){
const err794 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.required,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide,data:data277};
if(vErrors === null){
vErrors = [err794];
}
else {
vErrors.push(err794);
}
errors++;
}
const _errs737 = errors;
const most135 = errors + 5000;
for(const key93 in data277){
if(!(((((key93 === "id") || (key93 === "title")) || (key93 === "subtitle")) || (key93 === "bullets")) || (key93 === "notes"))){
if(!(errors < most135)){
break;
}
const err795 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key93},schema:false,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide,data:data277};
if(vErrors === null){
vErrors = [err795];
}
else {
vErrors.push(err795);
}
errors++;
}
}
if(data277.id !== undefined){
let data278 = data277.id;
const _errs738 = errors;
const _errs739 = errors;
if(typeof data278 === "string"){
if(data278.length > 400){
const err796 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.id,data:data278};
if(vErrors === null){
vErrors = [err796];
}
else {
vErrors.push(err796);
}
errors++;
}
else {
if(func0(data278) > 200){
const err797 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.id,data:data278};
if(vErrors === null){
vErrors = [err797];
}
else {
vErrors.push(err797);
}
errors++;
}
}
if(data278.length < 2){
if(func0(data278) < 1){
const err798 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.id,data:data278};
if(vErrors === null){
vErrors = [err798];
}
else {
vErrors.push(err798);
}
errors++;
}
}
}
else {
const err799 = {instancePath:instancePath+"/operation/input/slide/id",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.id.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.id,data:data278};
if(vErrors === null){
vErrors = [err799];
}
else {
vErrors.push(err799);
}
errors++;
}
var valid230 = _errs738 === errors;
}
if(data277.title !== undefined){
let data279 = data277.title;
const _errs740 = errors;
if(typeof data279 !== "string"){
const err800 = {instancePath:instancePath+"/operation/input/slide/title",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.title.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.title,data:data279};
if(vErrors === null){
vErrors = [err800];
}
else {
vErrors.push(err800);
}
errors++;
}
const _errs741 = errors;
var valid230 = _errs740 === errors;
}
if(data277.subtitle !== undefined){
let data280 = data277.subtitle;
const _errs742 = errors;
if(typeof data280 !== "string"){
const err801 = {instancePath:instancePath+"/operation/input/slide/subtitle",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/subtitle/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.subtitle.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.subtitle,data:data280};
if(vErrors === null){
vErrors = [err801];
}
else {
vErrors.push(err801);
}
errors++;
}
const _errs743 = errors;
var valid230 = _errs742 === errors;
}
if(data277.bullets !== undefined){
let data281 = data277.bullets;
const _errs744 = errors;
const _errs745 = errors;
if(Array.isArray(data281)){
const most136 = errors + 5000;
if(true){
let valid232 = true;
const len42 = data281.length;
for(let i42=0; i42<len42; i42++){
if(!(errors < most136)){
break;
}
let data282 = data281[i42];
const _errs746 = errors;
if(typeof data282 !== "string"){
const err802 = {instancePath:instancePath+"/operation/input/slide/bullets/" + i42,schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/bullets/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.bullets.items.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.bullets.items,data:data282};
if(vErrors === null){
vErrors = [err802];
}
else {
vErrors.push(err802);
}
errors++;
}
const _errs747 = errors;
var valid231 = _errs746 === errors;
if(!valid231){
valid232 = false;
}
}
}
}
else {
const err803 = {instancePath:instancePath+"/operation/input/slide/bullets",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/bullets/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.bullets.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.bullets,data:data281};
if(vErrors === null){
vErrors = [err803];
}
else {
vErrors.push(err803);
}
errors++;
}
var valid230 = _errs744 === errors;
}
if(data277.notes !== undefined){
let data283 = data277.notes;
const _errs748 = errors;
if(typeof data283 !== "string"){
const err804 = {instancePath:instancePath+"/operation/input/slide/notes",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/properties/notes/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.notes.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.properties.notes,data:data283};
if(vErrors === null){
vErrors = [err804];
}
else {
vErrors.push(err804);
}
errors++;
}
const _errs749 = errors;
var valid230 = _errs748 === errors;
}
}
else {
const err805 = {instancePath:instancePath+"/operation/input/slide",schemaPath:"#/properties/operation/oneOf/17/properties/input/properties/slide/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[17].properties.input.properties.slide.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input.properties.slide,data:data277};
if(vErrors === null){
vErrors = [err805];
}
else {
vErrors.push(err805);
}
errors++;
}
var valid229 = _errs735 === errors;
}
}
else {
const err806 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/17/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[17].properties.input.type,parentSchema:schema2.properties.operation.oneOf[17].properties.input,data:data275};
if(vErrors === null){
vErrors = [err806];
}
else {
vErrors.push(err806);
}
errors++;
}
var valid228 = _errs730 === errors;
}
}
else {
const err807 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/17/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[17].type,parentSchema:schema2.properties.operation.oneOf[17],data:data3};
if(vErrors === null){
vErrors = [err807];
}
else {
vErrors.push(err807);
}
errors++;
}
var valid227 = _errs725 === errors;
valid1 = valid227;
}
else if(tag0 === "slide.delete_slide"){
const _errs750 = errors;
const _errs751 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err808 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/18/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[18].required,parentSchema:schema2.properties.operation.oneOf[18],data:data3};
if(vErrors === null){
vErrors = [err808];
}
else {
vErrors.push(err808);
}
errors++;
}
if(data3.schema_version === undefined){
const err809 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/18/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[18].required,parentSchema:schema2.properties.operation.oneOf[18],data:data3};
if(vErrors === null){
vErrors = [err809];
}
else {
vErrors.push(err809);
}
errors++;
}
if(data3.input === undefined){
const err810 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/18/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[18].required,parentSchema:schema2.properties.operation.oneOf[18],data:data3};
if(vErrors === null){
vErrors = [err810];
}
else {
vErrors.push(err810);
}
errors++;
}
const _errs752 = errors;
const most137 = errors + 5000;
for(const key94 in data3){
if(!(((key94 === "type") || (key94 === "schema_version")) || (key94 === "input"))){
if(!(errors < most137)){
break;
}
const err811 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/18/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key94},schema:false,parentSchema:schema2.properties.operation.oneOf[18],data:data3};
if(vErrors === null){
vErrors = [err811];
}
else {
vErrors.push(err811);
}
errors++;
}
}
if(data3.type !== undefined){
let data284 = data3.type;
const _errs753 = errors;
if("slide.delete_slide" !== data284){
const err812 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/18/properties/type/const",keyword:"const",params:{allowedValue: "slide.delete_slide"},schema:"slide.delete_slide",parentSchema:schema2.properties.operation.oneOf[18].properties.type,data:data284};
if(vErrors === null){
vErrors = [err812];
}
else {
vErrors.push(err812);
}
errors++;
}
var valid234 = _errs753 === errors;
}
if(data3.schema_version !== undefined){
let data285 = data3.schema_version;
const _errs754 = errors;
if(1 !== data285){
const err813 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/18/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[18].properties.schema_version,data:data285};
if(vErrors === null){
vErrors = [err813];
}
else {
vErrors.push(err813);
}
errors++;
}
var valid234 = _errs754 === errors;
}
if(data3.input !== undefined){
let data286 = data3.input;
const _errs755 = errors;
const _errs756 = errors;
if(data286 && typeof data286 == "object" && !Array.isArray(data286)){
if(data286.slide_id === undefined){
const err814 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/18/properties/input/required",keyword:"required",params:{missingProperty: "slide_id"},schema:schema2.properties.operation.oneOf[18].properties.input.required,parentSchema:schema2.properties.operation.oneOf[18].properties.input,data:data286};
if(vErrors === null){
vErrors = [err814];
}
else {
vErrors.push(err814);
}
errors++;
}
const _errs757 = errors;
const most138 = errors + 5000;
for(const key95 in data286){
if(!(key95 === "slide_id")){
if(!(errors < most138)){
break;
}
const err815 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/18/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key95},schema:false,parentSchema:schema2.properties.operation.oneOf[18].properties.input,data:data286};
if(vErrors === null){
vErrors = [err815];
}
else {
vErrors.push(err815);
}
errors++;
}
}
if(data286.slide_id !== undefined){
let data287 = data286.slide_id;
const _errs758 = errors;
const _errs759 = errors;
if(typeof data287 === "string"){
if(data287.length > 400){
const err816 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/18/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[18].properties.input.properties.slide_id,data:data287};
if(vErrors === null){
vErrors = [err816];
}
else {
vErrors.push(err816);
}
errors++;
}
else {
if(func0(data287) > 200){
const err817 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/18/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[18].properties.input.properties.slide_id,data:data287};
if(vErrors === null){
vErrors = [err817];
}
else {
vErrors.push(err817);
}
errors++;
}
}
if(data287.length < 2){
if(func0(data287) < 1){
const err818 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/18/properties/input/properties/slide_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[18].properties.input.properties.slide_id,data:data287};
if(vErrors === null){
vErrors = [err818];
}
else {
vErrors.push(err818);
}
errors++;
}
}
}
else {
const err819 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/18/properties/input/properties/slide_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[18].properties.input.properties.slide_id.type,parentSchema:schema2.properties.operation.oneOf[18].properties.input.properties.slide_id,data:data287};
if(vErrors === null){
vErrors = [err819];
}
else {
vErrors.push(err819);
}
errors++;
}
var valid235 = _errs758 === errors;
}
}
else {
const err820 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/18/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[18].properties.input.type,parentSchema:schema2.properties.operation.oneOf[18].properties.input,data:data286};
if(vErrors === null){
vErrors = [err820];
}
else {
vErrors.push(err820);
}
errors++;
}
var valid234 = _errs755 === errors;
}
}
else {
const err821 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/18/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[18].type,parentSchema:schema2.properties.operation.oneOf[18],data:data3};
if(vErrors === null){
vErrors = [err821];
}
else {
vErrors.push(err821);
}
errors++;
}
var valid233 = _errs750 === errors;
valid1 = valid233;
}
else if(tag0 === "slide.move_slide"){
const _errs760 = errors;
const _errs761 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err822 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/19/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[19].required,parentSchema:schema2.properties.operation.oneOf[19],data:data3};
if(vErrors === null){
vErrors = [err822];
}
else {
vErrors.push(err822);
}
errors++;
}
if(data3.schema_version === undefined){
const err823 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/19/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[19].required,parentSchema:schema2.properties.operation.oneOf[19],data:data3};
if(vErrors === null){
vErrors = [err823];
}
else {
vErrors.push(err823);
}
errors++;
}
if(data3.input === undefined){
const err824 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/19/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[19].required,parentSchema:schema2.properties.operation.oneOf[19],data:data3};
if(vErrors === null){
vErrors = [err824];
}
else {
vErrors.push(err824);
}
errors++;
}
const _errs762 = errors;
const most139 = errors + 5000;
for(const key96 in data3){
if(!(((key96 === "type") || (key96 === "schema_version")) || (key96 === "input"))){
if(!(errors < most139)){
break;
}
const err825 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/19/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key96},schema:false,parentSchema:schema2.properties.operation.oneOf[19],data:data3};
if(vErrors === null){
vErrors = [err825];
}
else {
vErrors.push(err825);
}
errors++;
}
}
if(data3.type !== undefined){
let data288 = data3.type;
const _errs763 = errors;
if("slide.move_slide" !== data288){
const err826 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/19/properties/type/const",keyword:"const",params:{allowedValue: "slide.move_slide"},schema:"slide.move_slide",parentSchema:schema2.properties.operation.oneOf[19].properties.type,data:data288};
if(vErrors === null){
vErrors = [err826];
}
else {
vErrors.push(err826);
}
errors++;
}
var valid237 = _errs763 === errors;
}
if(data3.schema_version !== undefined){
let data289 = data3.schema_version;
const _errs764 = errors;
if(1 !== data289){
const err827 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/19/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[19].properties.schema_version,data:data289};
if(vErrors === null){
vErrors = [err827];
}
else {
vErrors.push(err827);
}
errors++;
}
var valid237 = _errs764 === errors;
}
if(data3.input !== undefined){
let data290 = data3.input;
const _errs765 = errors;
const _errs766 = errors;
if(data290 && typeof data290 == "object" && !Array.isArray(data290)){
if(data290.slide_id === undefined){
const err828 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/19/properties/input/required",keyword:"required",params:{missingProperty: "slide_id"},schema:schema2.properties.operation.oneOf[19].properties.input.required,parentSchema:schema2.properties.operation.oneOf[19].properties.input,data:data290};
if(vErrors === null){
vErrors = [err828];
}
else {
vErrors.push(err828);
}
errors++;
}
if(data290.after_id === undefined){
const err829 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/19/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[19].properties.input.required,parentSchema:schema2.properties.operation.oneOf[19].properties.input,data:data290};
if(vErrors === null){
vErrors = [err829];
}
else {
vErrors.push(err829);
}
errors++;
}
const _errs767 = errors;
const most140 = errors + 5000;
for(const key97 in data290){
if(!((key97 === "slide_id") || (key97 === "after_id"))){
if(!(errors < most140)){
break;
}
const err830 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/19/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key97},schema:false,parentSchema:schema2.properties.operation.oneOf[19].properties.input,data:data290};
if(vErrors === null){
vErrors = [err830];
}
else {
vErrors.push(err830);
}
errors++;
}
}
if(data290.slide_id !== undefined){
let data291 = data290.slide_id;
const _errs768 = errors;
const _errs769 = errors;
if(typeof data291 === "string"){
if(data291.length > 400){
const err831 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/19/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[19].properties.input.properties.slide_id,data:data291};
if(vErrors === null){
vErrors = [err831];
}
else {
vErrors.push(err831);
}
errors++;
}
else {
if(func0(data291) > 200){
const err832 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/19/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[19].properties.input.properties.slide_id,data:data291};
if(vErrors === null){
vErrors = [err832];
}
else {
vErrors.push(err832);
}
errors++;
}
}
if(data291.length < 2){
if(func0(data291) < 1){
const err833 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/19/properties/input/properties/slide_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[19].properties.input.properties.slide_id,data:data291};
if(vErrors === null){
vErrors = [err833];
}
else {
vErrors.push(err833);
}
errors++;
}
}
}
else {
const err834 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/19/properties/input/properties/slide_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[19].properties.input.properties.slide_id.type,parentSchema:schema2.properties.operation.oneOf[19].properties.input.properties.slide_id,data:data291};
if(vErrors === null){
vErrors = [err834];
}
else {
vErrors.push(err834);
}
errors++;
}
var valid238 = _errs768 === errors;
}
if(data290.after_id !== undefined){
let data292 = data290.after_id;
const _errs770 = errors;
if((typeof data292 !== "string") && (data292 !== null)){
const err835 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/19/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[19].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[19].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[19].properties.input.properties.after_id,data:data292};
if(vErrors === null){
vErrors = [err835];
}
else {
vErrors.push(err835);
}
errors++;
}
const _errs771 = errors;
var valid238 = _errs770 === errors;
}
}
else {
const err836 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/19/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[19].properties.input.type,parentSchema:schema2.properties.operation.oneOf[19].properties.input,data:data290};
if(vErrors === null){
vErrors = [err836];
}
else {
vErrors.push(err836);
}
errors++;
}
var valid237 = _errs765 === errors;
}
}
else {
const err837 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/19/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[19].type,parentSchema:schema2.properties.operation.oneOf[19],data:data3};
if(vErrors === null){
vErrors = [err837];
}
else {
vErrors.push(err837);
}
errors++;
}
var valid236 = _errs760 === errors;
valid1 = valid236;
}
else if(tag0 === "slide.replace_text"){
const _errs772 = errors;
const _errs773 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err838 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/20/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[20].required,parentSchema:schema2.properties.operation.oneOf[20],data:data3};
if(vErrors === null){
vErrors = [err838];
}
else {
vErrors.push(err838);
}
errors++;
}
if(data3.schema_version === undefined){
const err839 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/20/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[20].required,parentSchema:schema2.properties.operation.oneOf[20],data:data3};
if(vErrors === null){
vErrors = [err839];
}
else {
vErrors.push(err839);
}
errors++;
}
if(data3.input === undefined){
const err840 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/20/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[20].required,parentSchema:schema2.properties.operation.oneOf[20],data:data3};
if(vErrors === null){
vErrors = [err840];
}
else {
vErrors.push(err840);
}
errors++;
}
const _errs774 = errors;
const most141 = errors + 5000;
for(const key98 in data3){
if(!(((key98 === "type") || (key98 === "schema_version")) || (key98 === "input"))){
if(!(errors < most141)){
break;
}
const err841 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/20/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key98},schema:false,parentSchema:schema2.properties.operation.oneOf[20],data:data3};
if(vErrors === null){
vErrors = [err841];
}
else {
vErrors.push(err841);
}
errors++;
}
}
if(data3.type !== undefined){
let data293 = data3.type;
const _errs775 = errors;
if("slide.replace_text" !== data293){
const err842 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/20/properties/type/const",keyword:"const",params:{allowedValue: "slide.replace_text"},schema:"slide.replace_text",parentSchema:schema2.properties.operation.oneOf[20].properties.type,data:data293};
if(vErrors === null){
vErrors = [err842];
}
else {
vErrors.push(err842);
}
errors++;
}
var valid240 = _errs775 === errors;
}
if(data3.schema_version !== undefined){
let data294 = data3.schema_version;
const _errs776 = errors;
if(1 !== data294){
const err843 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/20/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[20].properties.schema_version,data:data294};
if(vErrors === null){
vErrors = [err843];
}
else {
vErrors.push(err843);
}
errors++;
}
var valid240 = _errs776 === errors;
}
if(data3.input !== undefined){
let data295 = data3.input;
const _errs777 = errors;
const _errs778 = errors;
if(data295 && typeof data295 == "object" && !Array.isArray(data295)){
if(data295.find === undefined){
const err844 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/20/properties/input/required",keyword:"required",params:{missingProperty: "find"},schema:schema2.properties.operation.oneOf[20].properties.input.required,parentSchema:schema2.properties.operation.oneOf[20].properties.input,data:data295};
if(vErrors === null){
vErrors = [err844];
}
else {
vErrors.push(err844);
}
errors++;
}
if(data295.replace === undefined){
const err845 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/20/properties/input/required",keyword:"required",params:{missingProperty: "replace"},schema:schema2.properties.operation.oneOf[20].properties.input.required,parentSchema:schema2.properties.operation.oneOf[20].properties.input,data:data295};
if(vErrors === null){
vErrors = [err845];
}
else {
vErrors.push(err845);
}
errors++;
}
const _errs779 = errors;
const most142 = errors + 5000;
for(const key99 in data295){
if(!((((key99 === "find") || (key99 === "replace")) || (key99 === "slide_id")) || (key99 === "occurrence"))){
if(!(errors < most142)){
break;
}
const err846 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/20/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key99},schema:false,parentSchema:schema2.properties.operation.oneOf[20].properties.input,data:data295};
if(vErrors === null){
vErrors = [err846];
}
else {
vErrors.push(err846);
}
errors++;
}
}
if(data295.find !== undefined){
let data296 = data295.find;
const _errs780 = errors;
const _errs781 = errors;
if(typeof data296 === "string"){
if(data296.length < 2){
if(func0(data296) < 1){
const err847 = {instancePath:instancePath+"/operation/input/find",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/find/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.find,data:data296};
if(vErrors === null){
vErrors = [err847];
}
else {
vErrors.push(err847);
}
errors++;
}
}
}
else {
const err848 = {instancePath:instancePath+"/operation/input/find",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/find/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[20].properties.input.properties.find.type,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.find,data:data296};
if(vErrors === null){
vErrors = [err848];
}
else {
vErrors.push(err848);
}
errors++;
}
var valid241 = _errs780 === errors;
}
if(data295.replace !== undefined){
let data297 = data295.replace;
const _errs782 = errors;
if(typeof data297 !== "string"){
const err849 = {instancePath:instancePath+"/operation/input/replace",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/replace/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[20].properties.input.properties.replace.type,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.replace,data:data297};
if(vErrors === null){
vErrors = [err849];
}
else {
vErrors.push(err849);
}
errors++;
}
const _errs783 = errors;
var valid241 = _errs782 === errors;
}
if(data295.slide_id !== undefined){
let data298 = data295.slide_id;
const _errs784 = errors;
const _errs785 = errors;
if(typeof data298 === "string"){
if(data298.length > 400){
const err850 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.slide_id,data:data298};
if(vErrors === null){
vErrors = [err850];
}
else {
vErrors.push(err850);
}
errors++;
}
else {
if(func0(data298) > 200){
const err851 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/slide_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.slide_id,data:data298};
if(vErrors === null){
vErrors = [err851];
}
else {
vErrors.push(err851);
}
errors++;
}
}
if(data298.length < 2){
if(func0(data298) < 1){
const err852 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/slide_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.slide_id,data:data298};
if(vErrors === null){
vErrors = [err852];
}
else {
vErrors.push(err852);
}
errors++;
}
}
}
else {
const err853 = {instancePath:instancePath+"/operation/input/slide_id",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/slide_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[20].properties.input.properties.slide_id.type,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.slide_id,data:data298};
if(vErrors === null){
vErrors = [err853];
}
else {
vErrors.push(err853);
}
errors++;
}
var valid241 = _errs784 === errors;
}
if(data295.occurrence !== undefined){
let data299 = data295.occurrence;
const _errs786 = errors;
const _errs787 = errors;
if(true){
let valid242 = false;
var _valid7 = false;
if(!(!(((typeof data299 == "number") && (!(data299 % 1) && !isNaN(data299))) && (isFinite(data299))))){
const _errs788 = errors;
if(!(((typeof data299 == "number") && (!(data299 % 1) && !isNaN(data299))) && (isFinite(data299)))){
const err854 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[0].type,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[0],data:data299};
if(vErrors === null){
vErrors = [err854];
}
else {
vErrors.push(err854);
}
errors++;
}
const _errs789 = errors;
if((typeof data299 == "number") && (isFinite(data299))){
if(data299 > 9007199254740991 || isNaN(data299)){
const err855 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[0],data:data299};
if(vErrors === null){
vErrors = [err855];
}
else {
vErrors.push(err855);
}
errors++;
}
if(data299 < 1 || isNaN(data299)){
const err856 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[0],data:data299};
if(vErrors === null){
vErrors = [err856];
}
else {
vErrors.push(err856);
}
errors++;
}
}
var _valid7 = _errs788 === errors;
}
valid242 = valid242 || _valid7;
if(!valid242){
var _valid7 = false;
if(!(typeof data299 !== "string")){
const _errs790 = errors;
if(typeof data299 !== "string"){
const err857 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf/1/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[1].type,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[1],data:data299};
if(vErrors === null){
vErrors = [err857];
}
else {
vErrors.push(err857);
}
errors++;
}
const _errs791 = errors;
if("all" !== data299){
const err858 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf/1/const",keyword:"const",params:{allowedValue: "all"},schema:"all",parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf[1],data:data299};
if(vErrors === null){
vErrors = [err858];
}
else {
vErrors.push(err858);
}
errors++;
}
var _valid7 = _errs790 === errors;
}
valid242 = valid242 || _valid7;
if(!valid242){
}
}
if(!valid242){
const err859 = {instancePath:instancePath+"/operation/input/occurrence",schemaPath:"#/properties/operation/oneOf/20/properties/input/properties/occurrence/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence.anyOf,parentSchema:schema2.properties.operation.oneOf[20].properties.input.properties.occurrence,data:data299};
if(vErrors === null){
vErrors = [err859];
}
else {
vErrors.push(err859);
}
errors++;
}
else {
errors = _errs787;
if(vErrors !== null){
if(_errs787){
vErrors.length = _errs787;
}
else {
vErrors = null;
}
}
}
}
var valid241 = _errs786 === errors;
}
}
else {
const err860 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/20/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[20].properties.input.type,parentSchema:schema2.properties.operation.oneOf[20].properties.input,data:data295};
if(vErrors === null){
vErrors = [err860];
}
else {
vErrors.push(err860);
}
errors++;
}
var valid240 = _errs777 === errors;
}
}
else {
const err861 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/20/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[20].type,parentSchema:schema2.properties.operation.oneOf[20],data:data3};
if(vErrors === null){
vErrors = [err861];
}
else {
vErrors.push(err861);
}
errors++;
}
var valid239 = _errs772 === errors;
valid1 = valid239;
}
else if(tag0 === "form.insert_field"){
const _errs792 = errors;
const _errs793 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err862 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/21/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[21].required,parentSchema:schema2.properties.operation.oneOf[21],data:data3};
if(vErrors === null){
vErrors = [err862];
}
else {
vErrors.push(err862);
}
errors++;
}
if(data3.schema_version === undefined){
const err863 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/21/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[21].required,parentSchema:schema2.properties.operation.oneOf[21],data:data3};
if(vErrors === null){
vErrors = [err863];
}
else {
vErrors.push(err863);
}
errors++;
}
if(data3.input === undefined){
const err864 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/21/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[21].required,parentSchema:schema2.properties.operation.oneOf[21],data:data3};
if(vErrors === null){
vErrors = [err864];
}
else {
vErrors.push(err864);
}
errors++;
}
const _errs794 = errors;
const most143 = errors + 5000;
for(const key100 in data3){
if(!(((key100 === "type") || (key100 === "schema_version")) || (key100 === "input"))){
if(!(errors < most143)){
break;
}
const err865 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/21/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key100},schema:false,parentSchema:schema2.properties.operation.oneOf[21],data:data3};
if(vErrors === null){
vErrors = [err865];
}
else {
vErrors.push(err865);
}
errors++;
}
}
if(data3.type !== undefined){
let data300 = data3.type;
const _errs795 = errors;
if("form.insert_field" !== data300){
const err866 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/21/properties/type/const",keyword:"const",params:{allowedValue: "form.insert_field"},schema:"form.insert_field",parentSchema:schema2.properties.operation.oneOf[21].properties.type,data:data300};
if(vErrors === null){
vErrors = [err866];
}
else {
vErrors.push(err866);
}
errors++;
}
var valid244 = _errs795 === errors;
}
if(data3.schema_version !== undefined){
let data301 = data3.schema_version;
const _errs796 = errors;
if(1 !== data301){
const err867 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/21/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[21].properties.schema_version,data:data301};
if(vErrors === null){
vErrors = [err867];
}
else {
vErrors.push(err867);
}
errors++;
}
var valid244 = _errs796 === errors;
}
if(data3.input !== undefined){
let data302 = data3.input;
const _errs797 = errors;
const _errs798 = errors;
if(data302 && typeof data302 == "object" && !Array.isArray(data302)){
if(data302.field === undefined){
const err868 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/21/properties/input/required",keyword:"required",params:{missingProperty: "field"},schema:schema2.properties.operation.oneOf[21].properties.input.required,parentSchema:schema2.properties.operation.oneOf[21].properties.input,data:data302};
if(vErrors === null){
vErrors = [err868];
}
else {
vErrors.push(err868);
}
errors++;
}
if(data302.after_id === undefined){
const err869 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/21/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[21].properties.input.required,parentSchema:schema2.properties.operation.oneOf[21].properties.input,data:data302};
if(vErrors === null){
vErrors = [err869];
}
else {
vErrors.push(err869);
}
errors++;
}
const _errs799 = errors;
const most144 = errors + 5000;
for(const key101 in data302){
if(!((key101 === "field") || (key101 === "after_id"))){
if(!(errors < most144)){
break;
}
const err870 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/21/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key101},schema:false,parentSchema:schema2.properties.operation.oneOf[21].properties.input,data:data302};
if(vErrors === null){
vErrors = [err870];
}
else {
vErrors.push(err870);
}
errors++;
}
}
if(data302.field !== undefined){
let data303 = data302.field;
const _errs800 = errors;
const _errs801 = errors;
if(data303 && typeof data303 == "object" && !Array.isArray(data303)){
if(data303.id === undefined){
const err871 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field,data:data303};
if(vErrors === null){
vErrors = [err871];
}
else {
vErrors.push(err871);
}
errors++;
}
if(data303.type === undefined){
const err872 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field,data:data303};
if(vErrors === null){
vErrors = [err872];
}
else {
vErrors.push(err872);
}
errors++;
}
if(data303.label === undefined){
const err873 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "label"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field,data:data303};
if(vErrors === null){
vErrors = [err873];
}
else {
vErrors.push(err873);
}
errors++;
}
const _errs802 = errors;
const most145 = errors + 5000;
for(const key102 in data303){
if(!((((((key102 === "id") || (key102 === "type")) || (key102 === "label")) || (key102 === "help")) || (key102 === "required")) || (key102 === "options"))){
if(!(errors < most145)){
break;
}
const err874 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key102},schema:false,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field,data:data303};
if(vErrors === null){
vErrors = [err874];
}
else {
vErrors.push(err874);
}
errors++;
}
}
if(data303.id !== undefined){
let data304 = data303.id;
const _errs803 = errors;
const _errs804 = errors;
if(typeof data304 === "string"){
if(data304.length > 400){
const err875 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.id,data:data304};
if(vErrors === null){
vErrors = [err875];
}
else {
vErrors.push(err875);
}
errors++;
}
else {
if(func0(data304) > 200){
const err876 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.id,data:data304};
if(vErrors === null){
vErrors = [err876];
}
else {
vErrors.push(err876);
}
errors++;
}
}
if(data304.length < 2){
if(func0(data304) < 1){
const err877 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.id,data:data304};
if(vErrors === null){
vErrors = [err877];
}
else {
vErrors.push(err877);
}
errors++;
}
}
}
else {
const err878 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.id.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.id,data:data304};
if(vErrors === null){
vErrors = [err878];
}
else {
vErrors.push(err878);
}
errors++;
}
var valid246 = _errs803 === errors;
}
if(data303.type !== undefined){
let data305 = data303.type;
const _errs805 = errors;
if(typeof data305 !== "string"){
const err879 = {instancePath:instancePath+"/operation/input/field/type",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type,data:data305};
if(vErrors === null){
vErrors = [err879];
}
else {
vErrors.push(err879);
}
errors++;
}
const _errs806 = errors;
const vSchema0 = schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type.enum;
if(!((((((((data305 === "text") || (data305 === "long_text")) || (data305 === "number")) || (data305 === "date")) || (data305 === "email")) || (data305 === "checkbox")) || (data305 === "choice")) || (data305 === "multiple_choice"))){
const err880 = {instancePath:instancePath+"/operation/input/field/type",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/type/enum",keyword:"enum",params:{allowedValues: schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type.enum},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type.enum,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.type,data:data305};
if(vErrors === null){
vErrors = [err880];
}
else {
vErrors.push(err880);
}
errors++;
}
var valid246 = _errs805 === errors;
}
if(data303.label !== undefined){
let data306 = data303.label;
const _errs807 = errors;
const _errs808 = errors;
if(typeof data306 === "string"){
if(data306.length < 2){
if(func0(data306) < 1){
const err881 = {instancePath:instancePath+"/operation/input/field/label",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.label,data:data306};
if(vErrors === null){
vErrors = [err881];
}
else {
vErrors.push(err881);
}
errors++;
}
}
}
else {
const err882 = {instancePath:instancePath+"/operation/input/field/label",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/label/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.label.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.label,data:data306};
if(vErrors === null){
vErrors = [err882];
}
else {
vErrors.push(err882);
}
errors++;
}
var valid246 = _errs807 === errors;
}
if(data303.help !== undefined){
let data307 = data303.help;
const _errs809 = errors;
if(typeof data307 !== "string"){
const err883 = {instancePath:instancePath+"/operation/input/field/help",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/help/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.help.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.help,data:data307};
if(vErrors === null){
vErrors = [err883];
}
else {
vErrors.push(err883);
}
errors++;
}
const _errs810 = errors;
var valid246 = _errs809 === errors;
}
if(data303.required !== undefined){
let data308 = data303.required;
const _errs811 = errors;
if(typeof data308 !== "boolean"){
const err884 = {instancePath:instancePath+"/operation/input/field/required",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.required.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.required,data:data308};
if(vErrors === null){
vErrors = [err884];
}
else {
vErrors.push(err884);
}
errors++;
}
const _errs812 = errors;
var valid246 = _errs811 === errors;
}
if(data303.options !== undefined){
let data309 = data303.options;
const _errs813 = errors;
const _errs814 = errors;
if(Array.isArray(data309)){
if(data309.length < 1){
const err885 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/options/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options,data:data309};
if(vErrors === null){
vErrors = [err885];
}
else {
vErrors.push(err885);
}
errors++;
}
const most146 = errors + 5000;
if(true){
let valid248 = true;
const len43 = data309.length;
for(let i43=0; i43<len43; i43++){
if(!(errors < most146)){
break;
}
let data310 = data309[i43];
const _errs815 = errors;
const _errs816 = errors;
if(typeof data310 === "string"){
if(data310.length < 2){
if(func0(data310) < 1){
const err886 = {instancePath:instancePath+"/operation/input/field/options/" + i43,schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/options/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options.items,data:data310};
if(vErrors === null){
vErrors = [err886];
}
else {
vErrors.push(err886);
}
errors++;
}
}
}
else {
const err887 = {instancePath:instancePath+"/operation/input/field/options/" + i43,schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/options/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options.items.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options.items,data:data310};
if(vErrors === null){
vErrors = [err887];
}
else {
vErrors.push(err887);
}
errors++;
}
var valid247 = _errs815 === errors;
if(!valid247){
valid248 = false;
}
}
}
if(errors < most146 && true && hasRepeats(data309)){
const err888 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/options/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options,data:data309};
if(vErrors === null){
vErrors = [err888];
}
else {
vErrors.push(err888);
}
errors++;
}
}
else {
const err889 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/properties/options/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field.properties.options,data:data309};
if(vErrors === null){
vErrors = [err889];
}
else {
vErrors.push(err889);
}
errors++;
}
var valid246 = _errs813 === errors;
}
}
else {
const err890 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/field/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[21].properties.input.properties.field.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.field,data:data303};
if(vErrors === null){
vErrors = [err890];
}
else {
vErrors.push(err890);
}
errors++;
}
var valid245 = _errs800 === errors;
}
if(data302.after_id !== undefined){
let data311 = data302.after_id;
const _errs817 = errors;
if((typeof data311 !== "string") && (data311 !== null)){
const err891 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/21/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[21].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[21].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input.properties.after_id,data:data311};
if(vErrors === null){
vErrors = [err891];
}
else {
vErrors.push(err891);
}
errors++;
}
const _errs818 = errors;
var valid245 = _errs817 === errors;
}
}
else {
const err892 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/21/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[21].properties.input.type,parentSchema:schema2.properties.operation.oneOf[21].properties.input,data:data302};
if(vErrors === null){
vErrors = [err892];
}
else {
vErrors.push(err892);
}
errors++;
}
var valid244 = _errs797 === errors;
}
}
else {
const err893 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/21/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[21].type,parentSchema:schema2.properties.operation.oneOf[21],data:data3};
if(vErrors === null){
vErrors = [err893];
}
else {
vErrors.push(err893);
}
errors++;
}
var valid243 = _errs792 === errors;
valid1 = valid243;
}
else if(tag0 === "form.replace_field"){
const _errs819 = errors;
const _errs820 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err894 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/22/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[22].required,parentSchema:schema2.properties.operation.oneOf[22],data:data3};
if(vErrors === null){
vErrors = [err894];
}
else {
vErrors.push(err894);
}
errors++;
}
if(data3.schema_version === undefined){
const err895 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/22/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[22].required,parentSchema:schema2.properties.operation.oneOf[22],data:data3};
if(vErrors === null){
vErrors = [err895];
}
else {
vErrors.push(err895);
}
errors++;
}
if(data3.input === undefined){
const err896 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/22/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[22].required,parentSchema:schema2.properties.operation.oneOf[22],data:data3};
if(vErrors === null){
vErrors = [err896];
}
else {
vErrors.push(err896);
}
errors++;
}
const _errs821 = errors;
const most147 = errors + 5000;
for(const key103 in data3){
if(!(((key103 === "type") || (key103 === "schema_version")) || (key103 === "input"))){
if(!(errors < most147)){
break;
}
const err897 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/22/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key103},schema:false,parentSchema:schema2.properties.operation.oneOf[22],data:data3};
if(vErrors === null){
vErrors = [err897];
}
else {
vErrors.push(err897);
}
errors++;
}
}
if(data3.type !== undefined){
let data312 = data3.type;
const _errs822 = errors;
if("form.replace_field" !== data312){
const err898 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/22/properties/type/const",keyword:"const",params:{allowedValue: "form.replace_field"},schema:"form.replace_field",parentSchema:schema2.properties.operation.oneOf[22].properties.type,data:data312};
if(vErrors === null){
vErrors = [err898];
}
else {
vErrors.push(err898);
}
errors++;
}
var valid250 = _errs822 === errors;
}
if(data3.schema_version !== undefined){
let data313 = data3.schema_version;
const _errs823 = errors;
if(1 !== data313){
const err899 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/22/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.schema_version,data:data313};
if(vErrors === null){
vErrors = [err899];
}
else {
vErrors.push(err899);
}
errors++;
}
var valid250 = _errs823 === errors;
}
if(data3.input !== undefined){
let data314 = data3.input;
const _errs824 = errors;
const _errs825 = errors;
if(data314 && typeof data314 == "object" && !Array.isArray(data314)){
if(data314.field_id === undefined){
const err900 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/22/properties/input/required",keyword:"required",params:{missingProperty: "field_id"},schema:schema2.properties.operation.oneOf[22].properties.input.required,parentSchema:schema2.properties.operation.oneOf[22].properties.input,data:data314};
if(vErrors === null){
vErrors = [err900];
}
else {
vErrors.push(err900);
}
errors++;
}
if(data314.field === undefined){
const err901 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/22/properties/input/required",keyword:"required",params:{missingProperty: "field"},schema:schema2.properties.operation.oneOf[22].properties.input.required,parentSchema:schema2.properties.operation.oneOf[22].properties.input,data:data314};
if(vErrors === null){
vErrors = [err901];
}
else {
vErrors.push(err901);
}
errors++;
}
const _errs826 = errors;
const most148 = errors + 5000;
for(const key104 in data314){
if(!((key104 === "field_id") || (key104 === "field"))){
if(!(errors < most148)){
break;
}
const err902 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/22/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key104},schema:false,parentSchema:schema2.properties.operation.oneOf[22].properties.input,data:data314};
if(vErrors === null){
vErrors = [err902];
}
else {
vErrors.push(err902);
}
errors++;
}
}
if(data314.field_id !== undefined){
let data315 = data314.field_id;
const _errs827 = errors;
const _errs828 = errors;
if(typeof data315 === "string"){
if(data315.length > 400){
const err903 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field_id,data:data315};
if(vErrors === null){
vErrors = [err903];
}
else {
vErrors.push(err903);
}
errors++;
}
else {
if(func0(data315) > 200){
const err904 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field_id,data:data315};
if(vErrors === null){
vErrors = [err904];
}
else {
vErrors.push(err904);
}
errors++;
}
}
if(data315.length < 2){
if(func0(data315) < 1){
const err905 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field_id,data:data315};
if(vErrors === null){
vErrors = [err905];
}
else {
vErrors.push(err905);
}
errors++;
}
}
}
else {
const err906 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field_id.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field_id,data:data315};
if(vErrors === null){
vErrors = [err906];
}
else {
vErrors.push(err906);
}
errors++;
}
var valid251 = _errs827 === errors;
}
if(data314.field !== undefined){
let data316 = data314.field;
const _errs829 = errors;
const _errs830 = errors;
if(data316 && typeof data316 == "object" && !Array.isArray(data316)){
if(data316.id === undefined){
const err907 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field,data:data316};
if(vErrors === null){
vErrors = [err907];
}
else {
vErrors.push(err907);
}
errors++;
}
if(data316.type === undefined){
const err908 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field,data:data316};
if(vErrors === null){
vErrors = [err908];
}
else {
vErrors.push(err908);
}
errors++;
}
if(data316.label === undefined){
const err909 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/required",keyword:"required",params:{missingProperty: "label"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.required,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field,data:data316};
if(vErrors === null){
vErrors = [err909];
}
else {
vErrors.push(err909);
}
errors++;
}
const _errs831 = errors;
const most149 = errors + 5000;
for(const key105 in data316){
if(!((((((key105 === "id") || (key105 === "type")) || (key105 === "label")) || (key105 === "help")) || (key105 === "required")) || (key105 === "options"))){
if(!(errors < most149)){
break;
}
const err910 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key105},schema:false,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field,data:data316};
if(vErrors === null){
vErrors = [err910];
}
else {
vErrors.push(err910);
}
errors++;
}
}
if(data316.id !== undefined){
let data317 = data316.id;
const _errs832 = errors;
const _errs833 = errors;
if(typeof data317 === "string"){
if(data317.length > 400){
const err911 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.id,data:data317};
if(vErrors === null){
vErrors = [err911];
}
else {
vErrors.push(err911);
}
errors++;
}
else {
if(func0(data317) > 200){
const err912 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.id,data:data317};
if(vErrors === null){
vErrors = [err912];
}
else {
vErrors.push(err912);
}
errors++;
}
}
if(data317.length < 2){
if(func0(data317) < 1){
const err913 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.id,data:data317};
if(vErrors === null){
vErrors = [err913];
}
else {
vErrors.push(err913);
}
errors++;
}
}
}
else {
const err914 = {instancePath:instancePath+"/operation/input/field/id",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.id.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.id,data:data317};
if(vErrors === null){
vErrors = [err914];
}
else {
vErrors.push(err914);
}
errors++;
}
var valid252 = _errs832 === errors;
}
if(data316.type !== undefined){
let data318 = data316.type;
const _errs834 = errors;
if(typeof data318 !== "string"){
const err915 = {instancePath:instancePath+"/operation/input/field/type",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type,data:data318};
if(vErrors === null){
vErrors = [err915];
}
else {
vErrors.push(err915);
}
errors++;
}
const _errs835 = errors;
const vSchema1 = schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type.enum;
if(!((((((((data318 === "text") || (data318 === "long_text")) || (data318 === "number")) || (data318 === "date")) || (data318 === "email")) || (data318 === "checkbox")) || (data318 === "choice")) || (data318 === "multiple_choice"))){
const err916 = {instancePath:instancePath+"/operation/input/field/type",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/type/enum",keyword:"enum",params:{allowedValues: schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type.enum},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type.enum,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.type,data:data318};
if(vErrors === null){
vErrors = [err916];
}
else {
vErrors.push(err916);
}
errors++;
}
var valid252 = _errs834 === errors;
}
if(data316.label !== undefined){
let data319 = data316.label;
const _errs836 = errors;
const _errs837 = errors;
if(typeof data319 === "string"){
if(data319.length < 2){
if(func0(data319) < 1){
const err917 = {instancePath:instancePath+"/operation/input/field/label",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.label,data:data319};
if(vErrors === null){
vErrors = [err917];
}
else {
vErrors.push(err917);
}
errors++;
}
}
}
else {
const err918 = {instancePath:instancePath+"/operation/input/field/label",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/label/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.label.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.label,data:data319};
if(vErrors === null){
vErrors = [err918];
}
else {
vErrors.push(err918);
}
errors++;
}
var valid252 = _errs836 === errors;
}
if(data316.help !== undefined){
let data320 = data316.help;
const _errs838 = errors;
if(typeof data320 !== "string"){
const err919 = {instancePath:instancePath+"/operation/input/field/help",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/help/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.help.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.help,data:data320};
if(vErrors === null){
vErrors = [err919];
}
else {
vErrors.push(err919);
}
errors++;
}
const _errs839 = errors;
var valid252 = _errs838 === errors;
}
if(data316.required !== undefined){
let data321 = data316.required;
const _errs840 = errors;
if(typeof data321 !== "boolean"){
const err920 = {instancePath:instancePath+"/operation/input/field/required",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.required.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.required,data:data321};
if(vErrors === null){
vErrors = [err920];
}
else {
vErrors.push(err920);
}
errors++;
}
const _errs841 = errors;
var valid252 = _errs840 === errors;
}
if(data316.options !== undefined){
let data322 = data316.options;
const _errs842 = errors;
const _errs843 = errors;
if(Array.isArray(data322)){
if(data322.length < 1){
const err921 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/options/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options,data:data322};
if(vErrors === null){
vErrors = [err921];
}
else {
vErrors.push(err921);
}
errors++;
}
const most150 = errors + 5000;
if(true){
let valid254 = true;
const len44 = data322.length;
for(let i44=0; i44<len44; i44++){
if(!(errors < most150)){
break;
}
let data323 = data322[i44];
const _errs844 = errors;
const _errs845 = errors;
if(typeof data323 === "string"){
if(data323.length < 2){
if(func0(data323) < 1){
const err922 = {instancePath:instancePath+"/operation/input/field/options/" + i44,schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/options/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options.items,data:data323};
if(vErrors === null){
vErrors = [err922];
}
else {
vErrors.push(err922);
}
errors++;
}
}
}
else {
const err923 = {instancePath:instancePath+"/operation/input/field/options/" + i44,schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/options/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options.items.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options.items,data:data323};
if(vErrors === null){
vErrors = [err923];
}
else {
vErrors.push(err923);
}
errors++;
}
var valid253 = _errs844 === errors;
if(!valid253){
valid254 = false;
}
}
}
if(errors < most150 && true && hasRepeats(data322)){
const err924 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/options/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options,data:data322};
if(vErrors === null){
vErrors = [err924];
}
else {
vErrors.push(err924);
}
errors++;
}
}
else {
const err925 = {instancePath:instancePath+"/operation/input/field/options",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/properties/options/type",keyword:"type",params:{type: "array"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field.properties.options,data:data322};
if(vErrors === null){
vErrors = [err925];
}
else {
vErrors.push(err925);
}
errors++;
}
var valid252 = _errs842 === errors;
}
}
else {
const err926 = {instancePath:instancePath+"/operation/input/field",schemaPath:"#/properties/operation/oneOf/22/properties/input/properties/field/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[22].properties.input.properties.field.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input.properties.field,data:data316};
if(vErrors === null){
vErrors = [err926];
}
else {
vErrors.push(err926);
}
errors++;
}
var valid251 = _errs829 === errors;
}
}
else {
const err927 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/22/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[22].properties.input.type,parentSchema:schema2.properties.operation.oneOf[22].properties.input,data:data314};
if(vErrors === null){
vErrors = [err927];
}
else {
vErrors.push(err927);
}
errors++;
}
var valid250 = _errs824 === errors;
}
}
else {
const err928 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/22/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[22].type,parentSchema:schema2.properties.operation.oneOf[22],data:data3};
if(vErrors === null){
vErrors = [err928];
}
else {
vErrors.push(err928);
}
errors++;
}
var valid249 = _errs819 === errors;
valid1 = valid249;
}
else if(tag0 === "form.delete_field"){
const _errs846 = errors;
const _errs847 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err929 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/23/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[23].required,parentSchema:schema2.properties.operation.oneOf[23],data:data3};
if(vErrors === null){
vErrors = [err929];
}
else {
vErrors.push(err929);
}
errors++;
}
if(data3.schema_version === undefined){
const err930 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/23/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[23].required,parentSchema:schema2.properties.operation.oneOf[23],data:data3};
if(vErrors === null){
vErrors = [err930];
}
else {
vErrors.push(err930);
}
errors++;
}
if(data3.input === undefined){
const err931 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/23/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[23].required,parentSchema:schema2.properties.operation.oneOf[23],data:data3};
if(vErrors === null){
vErrors = [err931];
}
else {
vErrors.push(err931);
}
errors++;
}
const _errs848 = errors;
const most151 = errors + 5000;
for(const key106 in data3){
if(!(((key106 === "type") || (key106 === "schema_version")) || (key106 === "input"))){
if(!(errors < most151)){
break;
}
const err932 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/23/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key106},schema:false,parentSchema:schema2.properties.operation.oneOf[23],data:data3};
if(vErrors === null){
vErrors = [err932];
}
else {
vErrors.push(err932);
}
errors++;
}
}
if(data3.type !== undefined){
let data324 = data3.type;
const _errs849 = errors;
if("form.delete_field" !== data324){
const err933 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/23/properties/type/const",keyword:"const",params:{allowedValue: "form.delete_field"},schema:"form.delete_field",parentSchema:schema2.properties.operation.oneOf[23].properties.type,data:data324};
if(vErrors === null){
vErrors = [err933];
}
else {
vErrors.push(err933);
}
errors++;
}
var valid256 = _errs849 === errors;
}
if(data3.schema_version !== undefined){
let data325 = data3.schema_version;
const _errs850 = errors;
if(1 !== data325){
const err934 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/23/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[23].properties.schema_version,data:data325};
if(vErrors === null){
vErrors = [err934];
}
else {
vErrors.push(err934);
}
errors++;
}
var valid256 = _errs850 === errors;
}
if(data3.input !== undefined){
let data326 = data3.input;
const _errs851 = errors;
const _errs852 = errors;
if(data326 && typeof data326 == "object" && !Array.isArray(data326)){
if(data326.field_id === undefined){
const err935 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/23/properties/input/required",keyword:"required",params:{missingProperty: "field_id"},schema:schema2.properties.operation.oneOf[23].properties.input.required,parentSchema:schema2.properties.operation.oneOf[23].properties.input,data:data326};
if(vErrors === null){
vErrors = [err935];
}
else {
vErrors.push(err935);
}
errors++;
}
const _errs853 = errors;
const most152 = errors + 5000;
for(const key107 in data326){
if(!(key107 === "field_id")){
if(!(errors < most152)){
break;
}
const err936 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/23/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key107},schema:false,parentSchema:schema2.properties.operation.oneOf[23].properties.input,data:data326};
if(vErrors === null){
vErrors = [err936];
}
else {
vErrors.push(err936);
}
errors++;
}
}
if(data326.field_id !== undefined){
let data327 = data326.field_id;
const _errs854 = errors;
const _errs855 = errors;
if(typeof data327 === "string"){
if(data327.length > 400){
const err937 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/23/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[23].properties.input.properties.field_id,data:data327};
if(vErrors === null){
vErrors = [err937];
}
else {
vErrors.push(err937);
}
errors++;
}
else {
if(func0(data327) > 200){
const err938 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/23/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[23].properties.input.properties.field_id,data:data327};
if(vErrors === null){
vErrors = [err938];
}
else {
vErrors.push(err938);
}
errors++;
}
}
if(data327.length < 2){
if(func0(data327) < 1){
const err939 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/23/properties/input/properties/field_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[23].properties.input.properties.field_id,data:data327};
if(vErrors === null){
vErrors = [err939];
}
else {
vErrors.push(err939);
}
errors++;
}
}
}
else {
const err940 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/23/properties/input/properties/field_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[23].properties.input.properties.field_id.type,parentSchema:schema2.properties.operation.oneOf[23].properties.input.properties.field_id,data:data327};
if(vErrors === null){
vErrors = [err940];
}
else {
vErrors.push(err940);
}
errors++;
}
var valid257 = _errs854 === errors;
}
}
else {
const err941 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/23/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[23].properties.input.type,parentSchema:schema2.properties.operation.oneOf[23].properties.input,data:data326};
if(vErrors === null){
vErrors = [err941];
}
else {
vErrors.push(err941);
}
errors++;
}
var valid256 = _errs851 === errors;
}
}
else {
const err942 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/23/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[23].type,parentSchema:schema2.properties.operation.oneOf[23],data:data3};
if(vErrors === null){
vErrors = [err942];
}
else {
vErrors.push(err942);
}
errors++;
}
var valid255 = _errs846 === errors;
valid1 = valid255;
}
else if(tag0 === "form.move_field"){
const _errs856 = errors;
const _errs857 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
const err943 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/24/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.operation.oneOf[24].required,parentSchema:schema2.properties.operation.oneOf[24],data:data3};
if(vErrors === null){
vErrors = [err943];
}
else {
vErrors.push(err943);
}
errors++;
}
if(data3.schema_version === undefined){
const err944 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/24/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema2.properties.operation.oneOf[24].required,parentSchema:schema2.properties.operation.oneOf[24],data:data3};
if(vErrors === null){
vErrors = [err944];
}
else {
vErrors.push(err944);
}
errors++;
}
if(data3.input === undefined){
const err945 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/24/required",keyword:"required",params:{missingProperty: "input"},schema:schema2.properties.operation.oneOf[24].required,parentSchema:schema2.properties.operation.oneOf[24],data:data3};
if(vErrors === null){
vErrors = [err945];
}
else {
vErrors.push(err945);
}
errors++;
}
const _errs858 = errors;
const most153 = errors + 5000;
for(const key108 in data3){
if(!(((key108 === "type") || (key108 === "schema_version")) || (key108 === "input"))){
if(!(errors < most153)){
break;
}
const err946 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/24/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key108},schema:false,parentSchema:schema2.properties.operation.oneOf[24],data:data3};
if(vErrors === null){
vErrors = [err946];
}
else {
vErrors.push(err946);
}
errors++;
}
}
if(data3.type !== undefined){
let data328 = data3.type;
const _errs859 = errors;
if("form.move_field" !== data328){
const err947 = {instancePath:instancePath+"/operation/type",schemaPath:"#/properties/operation/oneOf/24/properties/type/const",keyword:"const",params:{allowedValue: "form.move_field"},schema:"form.move_field",parentSchema:schema2.properties.operation.oneOf[24].properties.type,data:data328};
if(vErrors === null){
vErrors = [err947];
}
else {
vErrors.push(err947);
}
errors++;
}
var valid259 = _errs859 === errors;
}
if(data3.schema_version !== undefined){
let data329 = data3.schema_version;
const _errs860 = errors;
if(1 !== data329){
const err948 = {instancePath:instancePath+"/operation/schema_version",schemaPath:"#/properties/operation/oneOf/24/properties/schema_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[24].properties.schema_version,data:data329};
if(vErrors === null){
vErrors = [err948];
}
else {
vErrors.push(err948);
}
errors++;
}
var valid259 = _errs860 === errors;
}
if(data3.input !== undefined){
let data330 = data3.input;
const _errs861 = errors;
const _errs862 = errors;
if(data330 && typeof data330 == "object" && !Array.isArray(data330)){
if(data330.field_id === undefined){
const err949 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/24/properties/input/required",keyword:"required",params:{missingProperty: "field_id"},schema:schema2.properties.operation.oneOf[24].properties.input.required,parentSchema:schema2.properties.operation.oneOf[24].properties.input,data:data330};
if(vErrors === null){
vErrors = [err949];
}
else {
vErrors.push(err949);
}
errors++;
}
if(data330.after_id === undefined){
const err950 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/24/properties/input/required",keyword:"required",params:{missingProperty: "after_id"},schema:schema2.properties.operation.oneOf[24].properties.input.required,parentSchema:schema2.properties.operation.oneOf[24].properties.input,data:data330};
if(vErrors === null){
vErrors = [err950];
}
else {
vErrors.push(err950);
}
errors++;
}
const _errs863 = errors;
const most154 = errors + 5000;
for(const key109 in data330){
if(!((key109 === "field_id") || (key109 === "after_id"))){
if(!(errors < most154)){
break;
}
const err951 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/24/properties/input/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key109},schema:false,parentSchema:schema2.properties.operation.oneOf[24].properties.input,data:data330};
if(vErrors === null){
vErrors = [err951];
}
else {
vErrors.push(err951);
}
errors++;
}
}
if(data330.field_id !== undefined){
let data331 = data330.field_id;
const _errs864 = errors;
const _errs865 = errors;
if(typeof data331 === "string"){
if(data331.length > 400){
const err952 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/24/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[24].properties.input.properties.field_id,data:data331};
if(vErrors === null){
vErrors = [err952];
}
else {
vErrors.push(err952);
}
errors++;
}
else {
if(func0(data331) > 200){
const err953 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/24/properties/input/properties/field_id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.operation.oneOf[24].properties.input.properties.field_id,data:data331};
if(vErrors === null){
vErrors = [err953];
}
else {
vErrors.push(err953);
}
errors++;
}
}
if(data331.length < 2){
if(func0(data331) < 1){
const err954 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/24/properties/input/properties/field_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.operation.oneOf[24].properties.input.properties.field_id,data:data331};
if(vErrors === null){
vErrors = [err954];
}
else {
vErrors.push(err954);
}
errors++;
}
}
}
else {
const err955 = {instancePath:instancePath+"/operation/input/field_id",schemaPath:"#/properties/operation/oneOf/24/properties/input/properties/field_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.operation.oneOf[24].properties.input.properties.field_id.type,parentSchema:schema2.properties.operation.oneOf[24].properties.input.properties.field_id,data:data331};
if(vErrors === null){
vErrors = [err955];
}
else {
vErrors.push(err955);
}
errors++;
}
var valid260 = _errs864 === errors;
}
if(data330.after_id !== undefined){
let data332 = data330.after_id;
const _errs866 = errors;
if((typeof data332 !== "string") && (data332 !== null)){
const err956 = {instancePath:instancePath+"/operation/input/after_id",schemaPath:"#/properties/operation/oneOf/24/properties/input/properties/after_id/type",keyword:"type",params:{type: schema2.properties.operation.oneOf[24].properties.input.properties.after_id.type},schema:schema2.properties.operation.oneOf[24].properties.input.properties.after_id.type,parentSchema:schema2.properties.operation.oneOf[24].properties.input.properties.after_id,data:data332};
if(vErrors === null){
vErrors = [err956];
}
else {
vErrors.push(err956);
}
errors++;
}
const _errs867 = errors;
var valid260 = _errs866 === errors;
}
}
else {
const err957 = {instancePath:instancePath+"/operation/input",schemaPath:"#/properties/operation/oneOf/24/properties/input/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[24].properties.input.type,parentSchema:schema2.properties.operation.oneOf[24].properties.input,data:data330};
if(vErrors === null){
vErrors = [err957];
}
else {
vErrors.push(err957);
}
errors++;
}
var valid259 = _errs861 === errors;
}
}
else {
const err958 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/oneOf/24/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.oneOf[24].type,parentSchema:schema2.properties.operation.oneOf[24],data:data3};
if(vErrors === null){
vErrors = [err958];
}
else {
vErrors.push(err958);
}
errors++;
}
var valid258 = _errs856 === errors;
valid1 = valid258;
}
else {
const err959 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag0},schema:schema2.properties.operation.discriminator,parentSchema:schema2.properties.operation,data:data3};
if(vErrors === null){
vErrors = [err959];
}
else {
vErrors.push(err959);
}
errors++;
}
}
else {
const err960 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag0},schema:schema2.properties.operation.discriminator,parentSchema:schema2.properties.operation,data:data3};
if(vErrors === null){
vErrors = [err960];
}
else {
vErrors.push(err960);
}
errors++;
}
}
else {
const err961 = {instancePath:instancePath+"/operation",schemaPath:"#/properties/operation/type",keyword:"type",params:{type: "object"},schema:schema2.properties.operation.type,parentSchema:schema2.properties.operation,data:data3};
if(vErrors === null){
vErrors = [err961];
}
else {
vErrors.push(err961);
}
errors++;
}
var valid0 = _errs8 === errors;
}
}
else {
const err962 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err962];
}
else {
vErrors.push(err962);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_artifact_create = validate7;
const schema4 = {"type":"object","required":["title","kind"],"properties":{"title":{"type":"string","minLength":1},"kind":{"type":"string","enum":["folder","block_document","workbook","presentation","form"]},"description":{"type":"string","maxLength":16384},"category":{"type":["string","null"],"minLength":1,"maxLength":120},"parent_folder_id":{"type":["string","null"],"format":"uuid"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"],"default":"inherit"},"retention_class":{"type":"string","enum":["persistent","temporary"]},"expires_at":{"type":["string","null"],"format":"date-time"},"payload_schema":{"type":"string","maxLength":120},"payload_schema_version":{"type":"integer","minimum":1,"maximum":9007199254740991},"canonical_payload":{"type":"object","properties":{"title":{"type":"string"},"blocks":{"type":"array","items":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["id","type","level","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"heading"},"level":{"type":"integer","minimum":1,"maximum":6},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"paragraph"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"quote"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","items"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"list"},"ordered":{"type":"boolean"},"items":{"type":"array","items":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","columns","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"table"},"columns":{"type":"array","maxItems":63,"items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}},"rows":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}}}},"additionalProperties":false},{"type":"object","required":["id","type","text"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"code"},"language":{"type":["string","null"]},"text":{"type":"string"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"divider"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"page_break"}},"additionalProperties":false}]}},"sheets":{"type":"array","maxItems":200,"items":{"type":"object","required":["id","name","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"name":{"type":"string","minLength":1,"maxLength":31,"pattern":"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},"rows":{"type":"array","maxItems":1048576,"items":{"type":"array","maxItems":16384,"items":{"type":["string","number","boolean","null"],"maxLength":32767}}}},"additionalProperties":false}},"slides":{"type":"array","maxItems":1000,"items":{"type":"object","required":["id"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"title":{"type":"string"},"subtitle":{"type":"string"},"bullets":{"type":"array","items":{"type":"string"}},"notes":{"type":"string"}},"additionalProperties":false}},"fields":{"type":"array","maxItems":1000,"items":{"type":"object","required":["id","type","label"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"type":"string","enum":["text","long_text","number","date","email","checkbox","choice","multiple_choice"]},"label":{"type":"string","minLength":1},"help":{"type":"string"},"required":{"type":"boolean"},"options":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","minLength":1}}},"additionalProperties":false}}},"additionalProperties":false}},"additionalProperties":false,"$defs":{"DocumentListItem":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}};
const func110 = Object.prototype.hasOwnProperty;
const schema5 = {"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false};
const wrapper1 = {validate: validate8};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inlines === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema5.required,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "inlines") || (key0 === "children"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.inlines !== undefined){
let data0 = data.inlines;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
const most1 = errors + 5000;
if(true){
let valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data1 = data0[i0];
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.text === undefined){
const err2 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema5.properties.inlines.items.required,parentSchema:schema5.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!((key1 === "text") || (key1 === "marks"))){
if(!(errors < most2)){
break;
}
const err3 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema5.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.text !== undefined){
let data2 = data1.text;
const _errs7 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/inlines/" + i0+"/text",schemaPath:"#/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema5.properties.inlines.items.properties.text.type,parentSchema:schema5.properties.inlines.items.properties.text,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs8 = errors;
var valid3 = _errs7 === errors;
}
if(data1.marks !== undefined){
let data3 = data1.marks;
const _errs9 = errors;
const _errs10 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
const _errs11 = errors;
}
else {
const err5 = {instancePath:instancePath+"/inlines/" + i0+"/marks",schemaPath:"#/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema5.properties.inlines.items.properties.marks.type,parentSchema:schema5.properties.inlines.items.properties.marks,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs9 === errors;
}
}
else {
const err6 = {instancePath:instancePath+"/inlines/" + i0,schemaPath:"#/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema5.properties.inlines.items.type,parentSchema:schema5.properties.inlines.items,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs4 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/inlines",schemaPath:"#/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema5.properties.inlines.type,parentSchema:schema5.properties.inlines,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.children !== undefined){
let data4 = data.children;
const _errs12 = errors;
const _errs13 = errors;
if(Array.isArray(data4)){
const most3 = errors + 5000;
if(true){
let valid5 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data5 = data4[i1];
const _errs14 = errors;
if(!(wrapper1.validate(data5, {instancePath:instancePath+"/children/" + i1,parentData:data4,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? wrapper1.validate.errors : addErrors(vErrors, wrapper1.validate.errors);
errors = vErrors.length;
}
else {
}
var valid4 = _errs14 === errors;
if(!valid4){
valid5 = false;
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/children",schemaPath:"#/properties/children/type",keyword:"type",params:{type: "array"},schema:schema5.properties.children.type,parentSchema:schema5.properties.children,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs12 === errors;
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}


function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inheritance_mode === undefined){
data.inheritance_mode = "inherit";
}
if(data.title === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},schema:schema4.required,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.kind === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},schema:schema4.required,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func110.call(schema4.properties, key0))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.title !== undefined){
let data0 = data.title;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err3 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.title,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema4.properties.title.type,parentSchema:schema4.properties.title,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.kind !== undefined){
let data1 = data.kind;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema4.properties.kind.type,parentSchema:schema4.properties.kind,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema4.properties.kind.enum;
if(!(((((data1 === "folder") || (data1 === "block_document")) || (data1 === "workbook")) || (data1 === "presentation")) || (data1 === "form"))){
const err6 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema4.properties.kind.enum},schema:schema4.properties.kind.enum,parentSchema:schema4.properties.kind,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.description !== undefined){
let data2 = data.description;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length > 32768){
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema4.properties.description,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
else {
if(func0(data2) > 16384){
const err8 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema4.properties.description,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},schema:schema4.properties.description.type,parentSchema:schema4.properties.description,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.category !== undefined){
let data3 = data.category;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema4.properties.category.type},schema:schema4.properties.category.type,parentSchema:schema4.properties.category,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 240){
const err11 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema4.properties.category,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data3) > 120){
const err12 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema4.properties.category,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err13 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.category,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
var valid0 = _errs8 === errors;
}
if(data.parent_folder_id !== undefined){
let data4 = data.parent_folder_id;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err14 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema4.properties.parent_folder_id.type},schema:schema4.properties.parent_folder_id.type,parentSchema:schema4.properties.parent_folder_id,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err15 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema4.properties.parent_folder_id,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
let data5 = data.inheritance_mode;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err16 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema4.properties.inheritance_mode.type,parentSchema:schema4.properties.inheritance_mode,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs13 = errors;
const vSchema1 = schema4.properties.inheritance_mode.enum;
if(!((data5 === "inherit") || (data5 === "restricted"))){
const err17 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema4.properties.inheritance_mode.enum},schema:schema4.properties.inheritance_mode.enum,parentSchema:schema4.properties.inheritance_mode,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs12 === errors;
if(data.retention_class !== undefined){
let data6 = data.retention_class;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err18 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/type",keyword:"type",params:{type: "string"},schema:schema4.properties.retention_class.type,parentSchema:schema4.properties.retention_class,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs15 = errors;
const vSchema2 = schema4.properties.retention_class.enum;
if(!((data6 === "persistent") || (data6 === "temporary"))){
const err19 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/enum",keyword:"enum",params:{allowedValues: schema4.properties.retention_class.enum},schema:schema4.properties.retention_class.enum,parentSchema:schema4.properties.retention_class,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.expires_at !== undefined){
let data7 = data.expires_at;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err20 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/type",keyword:"type",params:{type: schema4.properties.expires_at.type},schema:schema4.properties.expires_at.type,parentSchema:schema4.properties.expires_at,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats4(data7))){
const err21 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema4.properties.expires_at,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
var valid0 = _errs16 === errors;
}
if(data.payload_schema !== undefined){
let data8 = data.payload_schema;
const _errs18 = errors;
const _errs19 = errors;
if(typeof data8 === "string"){
if(data8.length > 240){
const err22 = {instancePath:instancePath+"/payload_schema",schemaPath:"#/properties/payload_schema/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema4.properties.payload_schema,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
if(func0(data8) > 120){
const err23 = {instancePath:instancePath+"/payload_schema",schemaPath:"#/properties/payload_schema/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema4.properties.payload_schema,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/payload_schema",schemaPath:"#/properties/payload_schema/type",keyword:"type",params:{type: "string"},schema:schema4.properties.payload_schema.type,parentSchema:schema4.properties.payload_schema,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid0 = _errs18 === errors;
}
if(data.payload_schema_version !== undefined){
let data9 = data.payload_schema_version;
const _errs20 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err25 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/type",keyword:"type",params:{type: "integer"},schema:schema4.properties.payload_schema_version.type,parentSchema:schema4.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs21 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err26 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema4.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data9 < 1 || isNaN(data9)){
const err27 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema4.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
var valid0 = _errs20 === errors;
}
if(data.canonical_payload !== undefined){
let data10 = data.canonical_payload;
const _errs22 = errors;
const _errs23 = errors;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
const _errs24 = errors;
const most1 = errors + 5000;
for(const key1 in data10){
if(!(((((key1 === "title") || (key1 === "blocks")) || (key1 === "sheets")) || (key1 === "slides")) || (key1 === "fields"))){
if(!(errors < most1)){
break;
}
const err28 = {instancePath:instancePath+"/canonical_payload",schemaPath:"#/properties/canonical_payload/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema4.properties.canonical_payload,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data10.title !== undefined){
let data11 = data10.title;
const _errs25 = errors;
if(typeof data11 !== "string"){
const err29 = {instancePath:instancePath+"/canonical_payload/title",schemaPath:"#/properties/canonical_payload/properties/title/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.title.type,parentSchema:schema4.properties.canonical_payload.properties.title,data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs26 = errors;
var valid1 = _errs25 === errors;
}
if(data10.blocks !== undefined){
let data12 = data10.blocks;
const _errs27 = errors;
const _errs28 = errors;
if(Array.isArray(data12)){
const most2 = errors + 5000;
if(true){
let valid3 = true;
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data13 = data12[i0];
const _errs29 = errors;
const _errs30 = errors;
const _errs31 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
let valid4 = false;
const tag0 = data13.type;
if(typeof tag0 == "string"){
if(false){
}
else if(tag0 === "heading"){
const _errs32 = errors;
const _errs33 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err30 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data13.type === undefined){
const err31 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data13.level === undefined){
const err32 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "level"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data13.inlines === undefined){
const err33 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs34 = errors;
const most3 = errors + 5000;
for(const key2 in data13){
if(!((((key2 === "id") || (key2 === "type")) || (key2 === "level")) || (key2 === "inlines"))){
if(!(errors < most3)){
break;
}
const err34 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data13.id !== undefined){
let data14 = data13.id;
const _errs35 = errors;
const _errs36 = errors;
if(typeof data14 === "string"){
if(data14.length > 400){
const err35 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
else {
if(func0(data14) > 200){
const err36 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data14.length < 2){
if(func0(data14) < 1){
const err37 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid6 = _errs35 === errors;
}
if(data13.type !== undefined){
let data15 = data13.type;
const _errs37 = errors;
if("heading" !== data15){
const err39 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "heading"},schema:"heading",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.type,data:data15};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid6 = _errs37 === errors;
}
if(data13.level !== undefined){
let data16 = data13.level;
const _errs38 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err40 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/type",keyword:"type",params:{type: "integer"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs39 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 6 || isNaN(data16)){
const err41 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/maximum",keyword:"maximum",params:{comparison: "<=", limit: 6},schema:6,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err42 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
var valid6 = _errs38 === errors;
}
if(data13.inlines !== undefined){
let data17 = data13.inlines;
const _errs40 = errors;
const _errs41 = errors;
if(Array.isArray(data17)){
const most4 = errors + 5000;
if(true){
let valid8 = true;
const len1 = data17.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most4)){
break;
}
let data18 = data17[i1];
const _errs42 = errors;
const _errs43 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.text === undefined){
const err43 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs44 = errors;
const most5 = errors + 5000;
for(const key3 in data18){
if(!((key3 === "text") || (key3 === "marks"))){
if(!(errors < most5)){
break;
}
const err44 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data18.text !== undefined){
let data19 = data18.text;
const _errs45 = errors;
if(typeof data19 !== "string"){
const err45 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text,data:data19};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs46 = errors;
var valid9 = _errs45 === errors;
}
if(data18.marks !== undefined){
let data20 = data18.marks;
const _errs47 = errors;
const _errs48 = errors;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
const _errs49 = errors;
}
else {
const err46 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks,data:data20};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var valid9 = _errs47 === errors;
}
}
else {
const err47 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid7 = _errs42 === errors;
if(!valid7){
valid8 = false;
}
}
}
}
else {
const err48 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines,data:data17};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
var valid6 = _errs40 === errors;
}
}
else {
const err49 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid5 = _errs32 === errors;
valid4 = valid5;
}
else if(tag0 === "paragraph"){
const _errs50 = errors;
const _errs51 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err50 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(data13.type === undefined){
const err51 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data13.inlines === undefined){
const err52 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs52 = errors;
const most6 = errors + 5000;
for(const key4 in data13){
if(!(((key4 === "id") || (key4 === "type")) || (key4 === "inlines"))){
if(!(errors < most6)){
break;
}
const err53 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data13.id !== undefined){
let data21 = data13.id;
const _errs53 = errors;
const _errs54 = errors;
if(typeof data21 === "string"){
if(data21.length > 400){
const err54 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
else {
if(func0(data21) > 200){
const err55 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data21.length < 2){
if(func0(data21) < 1){
const err56 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
else {
const err57 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
var valid11 = _errs53 === errors;
}
if(data13.type !== undefined){
let data22 = data13.type;
const _errs55 = errors;
if("paragraph" !== data22){
const err58 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "paragraph"},schema:"paragraph",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.type,data:data22};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
var valid11 = _errs55 === errors;
}
if(data13.inlines !== undefined){
let data23 = data13.inlines;
const _errs56 = errors;
const _errs57 = errors;
if(Array.isArray(data23)){
const most7 = errors + 5000;
if(true){
let valid13 = true;
const len2 = data23.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most7)){
break;
}
let data24 = data23[i2];
const _errs58 = errors;
const _errs59 = errors;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.text === undefined){
const err59 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
const _errs60 = errors;
const most8 = errors + 5000;
for(const key5 in data24){
if(!((key5 === "text") || (key5 === "marks"))){
if(!(errors < most8)){
break;
}
const err60 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data24.text !== undefined){
let data25 = data24.text;
const _errs61 = errors;
if(typeof data25 !== "string"){
const err61 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text,data:data25};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs62 = errors;
var valid14 = _errs61 === errors;
}
if(data24.marks !== undefined){
let data26 = data24.marks;
const _errs63 = errors;
const _errs64 = errors;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
const _errs65 = errors;
}
else {
const err62 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks,data:data26};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var valid14 = _errs63 === errors;
}
}
else {
const err63 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid12 = _errs58 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err64 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines,data:data23};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var valid11 = _errs56 === errors;
}
}
else {
const err65 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
var valid10 = _errs50 === errors;
valid4 = valid10;
}
else if(tag0 === "quote"){
const _errs66 = errors;
const _errs67 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err66 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(data13.type === undefined){
const err67 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
if(data13.inlines === undefined){
const err68 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
const _errs68 = errors;
const most9 = errors + 5000;
for(const key6 in data13){
if(!(((key6 === "id") || (key6 === "type")) || (key6 === "inlines"))){
if(!(errors < most9)){
break;
}
const err69 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data13.id !== undefined){
let data27 = data13.id;
const _errs69 = errors;
const _errs70 = errors;
if(typeof data27 === "string"){
if(data27.length > 400){
const err70 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
else {
if(func0(data27) > 200){
const err71 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data27.length < 2){
if(func0(data27) < 1){
const err72 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
else {
const err73 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid16 = _errs69 === errors;
}
if(data13.type !== undefined){
let data28 = data13.type;
const _errs71 = errors;
if("quote" !== data28){
const err74 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "quote"},schema:"quote",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.type,data:data28};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var valid16 = _errs71 === errors;
}
if(data13.inlines !== undefined){
let data29 = data13.inlines;
const _errs72 = errors;
const _errs73 = errors;
if(Array.isArray(data29)){
const most10 = errors + 5000;
if(true){
let valid18 = true;
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most10)){
break;
}
let data30 = data29[i3];
const _errs74 = errors;
const _errs75 = errors;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.text === undefined){
const err75 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
const _errs76 = errors;
const most11 = errors + 5000;
for(const key7 in data30){
if(!((key7 === "text") || (key7 === "marks"))){
if(!(errors < most11)){
break;
}
const err76 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
if(data30.text !== undefined){
let data31 = data30.text;
const _errs77 = errors;
if(typeof data31 !== "string"){
const err77 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text,data:data31};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
const _errs78 = errors;
var valid19 = _errs77 === errors;
}
if(data30.marks !== undefined){
let data32 = data30.marks;
const _errs79 = errors;
const _errs80 = errors;
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
const _errs81 = errors;
}
else {
const err78 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks,data:data32};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var valid19 = _errs79 === errors;
}
}
else {
const err79 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid17 = _errs74 === errors;
if(!valid17){
valid18 = false;
}
}
}
}
else {
const err80 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines,data:data29};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid16 = _errs72 === errors;
}
}
else {
const err81 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
var valid15 = _errs66 === errors;
valid4 = valid15;
}
else if(tag0 === "list"){
const _errs82 = errors;
const _errs83 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err82 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(data13.type === undefined){
const err83 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
if(data13.items === undefined){
const err84 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "items"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
const _errs84 = errors;
const most12 = errors + 5000;
for(const key8 in data13){
if(!((((key8 === "id") || (key8 === "type")) || (key8 === "ordered")) || (key8 === "items"))){
if(!(errors < most12)){
break;
}
const err85 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
}
if(data13.id !== undefined){
let data33 = data13.id;
const _errs85 = errors;
const _errs86 = errors;
if(typeof data33 === "string"){
if(data33.length > 400){
const err86 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
else {
if(func0(data33) > 200){
const err87 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
}
if(data33.length < 2){
if(func0(data33) < 1){
const err88 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
}
else {
const err89 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
var valid21 = _errs85 === errors;
}
if(data13.type !== undefined){
let data34 = data13.type;
const _errs87 = errors;
if("list" !== data34){
const err90 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "list"},schema:"list",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.type,data:data34};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
var valid21 = _errs87 === errors;
}
if(data13.ordered !== undefined){
let data35 = data13.ordered;
const _errs88 = errors;
if(typeof data35 !== "boolean"){
const err91 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/ordered",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/ordered/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.ordered.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.ordered,data:data35};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
const _errs89 = errors;
var valid21 = _errs88 === errors;
}
if(data13.items !== undefined){
let data36 = data13.items;
const _errs90 = errors;
const _errs91 = errors;
if(Array.isArray(data36)){
const most13 = errors + 5000;
if(true){
let valid23 = true;
const len4 = data36.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most13)){
break;
}
let data37 = data36[i4];
const _errs92 = errors;
const _errs93 = errors;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.inlines === undefined){
const err92 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
const _errs94 = errors;
const most14 = errors + 5000;
for(const key9 in data37){
if(!((key9 === "inlines") || (key9 === "children"))){
if(!(errors < most14)){
break;
}
const err93 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data37.inlines !== undefined){
let data38 = data37.inlines;
const _errs95 = errors;
const _errs96 = errors;
if(Array.isArray(data38)){
const most15 = errors + 5000;
if(true){
let valid26 = true;
const len5 = data38.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most15)){
break;
}
let data39 = data38[i5];
const _errs97 = errors;
const _errs98 = errors;
if(data39 && typeof data39 == "object" && !Array.isArray(data39)){
if(data39.text === undefined){
const err94 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
const _errs99 = errors;
const most16 = errors + 5000;
for(const key10 in data39){
if(!((key10 === "text") || (key10 === "marks"))){
if(!(errors < most16)){
break;
}
const err95 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
if(data39.text !== undefined){
let data40 = data39.text;
const _errs100 = errors;
if(typeof data40 !== "string"){
const err96 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.text,data:data40};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
const _errs101 = errors;
var valid27 = _errs100 === errors;
}
if(data39.marks !== undefined){
let data41 = data39.marks;
const _errs102 = errors;
const _errs103 = errors;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
const _errs104 = errors;
}
else {
const err97 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.marks,data:data41};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
var valid27 = _errs102 === errors;
}
}
else {
const err98 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
var valid25 = _errs97 === errors;
if(!valid25){
valid26 = false;
}
}
}
}
else {
const err99 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines,data:data38};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
var valid24 = _errs95 === errors;
}
if(data37.children !== undefined){
let data42 = data37.children;
const _errs105 = errors;
const _errs106 = errors;
if(Array.isArray(data42)){
const most17 = errors + 5000;
if(true){
let valid29 = true;
const len6 = data42.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most17)){
break;
}
let data43 = data42[i6];
const _errs107 = errors;
if(!(validate8(data43, {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/children/" + i6,parentData:data42,parentDataProperty:i6,rootData}))){
vErrors = vErrors === null ? validate8.errors : addErrors(vErrors, validate8.errors);
errors = vErrors.length;
}
else {
}
var valid28 = _errs107 === errors;
if(!valid28){
valid29 = false;
}
}
}
}
else {
const err100 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/children",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/children/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.children.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.children,data:data42};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
var valid24 = _errs105 === errors;
}
}
else {
const err101 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
var valid22 = _errs92 === errors;
if(!valid22){
valid23 = false;
}
}
}
}
else {
const err102 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items,data:data36};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
var valid21 = _errs90 === errors;
}
}
else {
const err103 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
var valid20 = _errs82 === errors;
valid4 = valid20;
}
else if(tag0 === "table"){
const _errs108 = errors;
const _errs109 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err104 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if(data13.type === undefined){
const err105 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
if(data13.columns === undefined){
const err106 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "columns"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
if(data13.rows === undefined){
const err107 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "rows"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
const _errs110 = errors;
const most18 = errors + 5000;
for(const key11 in data13){
if(!((((key11 === "id") || (key11 === "type")) || (key11 === "columns")) || (key11 === "rows"))){
if(!(errors < most18)){
break;
}
const err108 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
if(data13.id !== undefined){
let data44 = data13.id;
const _errs111 = errors;
const _errs112 = errors;
if(typeof data44 === "string"){
if(data44.length > 400){
const err109 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
else {
if(func0(data44) > 200){
const err110 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
if(data44.length < 2){
if(func0(data44) < 1){
const err111 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
}
else {
const err112 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
var valid31 = _errs111 === errors;
}
if(data13.type !== undefined){
let data45 = data13.type;
const _errs113 = errors;
if("table" !== data45){
const err113 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "table"},schema:"table",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.type,data:data45};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
var valid31 = _errs113 === errors;
}
if(data13.columns !== undefined){
let data46 = data13.columns;
const _errs114 = errors;
const _errs115 = errors;
if(Array.isArray(data46)){
if(data46.length > 63){
const err114 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/maxItems",keyword:"maxItems",params:{limit: 63},schema:63,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns,data:data46};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
const most19 = errors + 5000;
if(data46.length <= 5063){
let valid33 = true;
const len7 = data46.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most19)){
break;
}
let data47 = data46[i7];
const _errs116 = errors;
const _errs117 = errors;
if((typeof data47 !== "string") && (!((typeof data47 == "number") && (isFinite(data47))))){
let valid34 = false;
var _valid0 = false;
if(!((typeof data47 !== "string") && (!((typeof data47 == "number") && (isFinite(data47)))))){
const _errs118 = errors;
if((typeof data47 !== "string") && (!((typeof data47 == "number") && (isFinite(data47))))){
const err115 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/0/type",keyword:"type",params:{type: schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0],data:data47};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
const _errs119 = errors;
var _valid0 = _errs118 === errors;
}
valid34 = valid34 || _valid0;
if(!valid34){
var _valid0 = false;
if(!(!(Array.isArray(data47)))){
const _errs120 = errors;
const _errs121 = errors;
if(Array.isArray(data47)){
const most20 = errors + 5000;
if(true){
let valid36 = true;
const len8 = data47.length;
for(let i8=0; i8<len8; i8++){
if(!(errors < most20)){
break;
}
let data48 = data47[i8];
const _errs122 = errors;
const _errs123 = errors;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
if(data48.text === undefined){
const err116 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
const _errs124 = errors;
const most21 = errors + 5000;
for(const key12 in data48){
if(!((key12 === "text") || (key12 === "marks"))){
if(!(errors < most21)){
break;
}
const err117 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data48.text !== undefined){
let data49 = data48.text;
const _errs125 = errors;
if(typeof data49 !== "string"){
const err118 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text,data:data49};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
const _errs126 = errors;
var valid37 = _errs125 === errors;
}
if(data48.marks !== undefined){
let data50 = data48.marks;
const _errs127 = errors;
const _errs128 = errors;
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
const _errs129 = errors;
}
else {
const err119 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks,data:data50};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
var valid37 = _errs127 === errors;
}
}
else {
const err120 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
var valid35 = _errs122 === errors;
if(!valid35){
valid36 = false;
}
}
}
}
else {
const err121 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1],data:data47};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
var _valid0 = _errs120 === errors;
}
valid34 = valid34 || _valid0;
if(!valid34){
var _valid0 = false;
if(!(!(data47 && typeof data47 == "object" && !Array.isArray(data47)))){
const _errs130 = errors;
const _errs131 = errors;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
if(data47.inlines === undefined){
const err122 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
const _errs132 = errors;
const most22 = errors + 5000;
for(const key13 in data47){
if(!(key13 === "inlines")){
if(!(errors < most22)){
break;
}
const err123 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data47.inlines !== undefined){
let data51 = data47.inlines;
const _errs133 = errors;
const _errs134 = errors;
if(Array.isArray(data51)){
const most23 = errors + 5000;
if(true){
let valid40 = true;
const len9 = data51.length;
for(let i9=0; i9<len9; i9++){
if(!(errors < most23)){
break;
}
let data52 = data51[i9];
const _errs135 = errors;
const _errs136 = errors;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(data52.text === undefined){
const err124 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
const _errs137 = errors;
const most24 = errors + 5000;
for(const key14 in data52){
if(!((key14 === "text") || (key14 === "marks"))){
if(!(errors < most24)){
break;
}
const err125 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
if(data52.text !== undefined){
let data53 = data52.text;
const _errs138 = errors;
if(typeof data53 !== "string"){
const err126 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text,data:data53};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
const _errs139 = errors;
var valid41 = _errs138 === errors;
}
if(data52.marks !== undefined){
let data54 = data52.marks;
const _errs140 = errors;
const _errs141 = errors;
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
const _errs142 = errors;
}
else {
const err127 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks,data:data54};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
var valid41 = _errs140 === errors;
}
}
else {
const err128 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
var valid39 = _errs135 === errors;
if(!valid39){
valid40 = false;
}
}
}
}
else {
const err129 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines,data:data51};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var valid38 = _errs133 === errors;
}
}
else {
const err130 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
var _valid0 = _errs130 === errors;
}
valid34 = valid34 || _valid0;
if(!valid34){
}
}
}
if(!valid34){
const err131 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf",keyword:"anyOf",params:{},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items,data:data47};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
else {
errors = _errs117;
if(vErrors !== null){
if(_errs117){
vErrors.length = _errs117;
}
else {
vErrors = null;
}
}
}
}
var valid32 = _errs116 === errors;
if(!valid32){
valid33 = false;
}
}
}
}
else {
const err132 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns,data:data46};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
var valid31 = _errs114 === errors;
}
if(data13.rows !== undefined){
let data55 = data13.rows;
const _errs143 = errors;
const _errs144 = errors;
if(Array.isArray(data55)){
const most25 = errors + 5000;
if(true){
let valid43 = true;
const len10 = data55.length;
for(let i10=0; i10<len10; i10++){
if(!(errors < most25)){
break;
}
let data56 = data55[i10];
const _errs145 = errors;
const _errs146 = errors;
if(Array.isArray(data56)){
const most26 = errors + 5000;
if(true){
let valid45 = true;
const len11 = data56.length;
for(let i11=0; i11<len11; i11++){
if(!(errors < most26)){
break;
}
let data57 = data56[i11];
const _errs147 = errors;
const _errs148 = errors;
if((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57))))){
let valid46 = false;
var _valid1 = false;
if(!((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57)))))){
const _errs149 = errors;
if((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57))))){
const err133 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/0/type",keyword:"type",params:{type: schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0],data:data57};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
const _errs150 = errors;
var _valid1 = _errs149 === errors;
}
valid46 = valid46 || _valid1;
if(!valid46){
var _valid1 = false;
if(!(!(Array.isArray(data57)))){
const _errs151 = errors;
const _errs152 = errors;
if(Array.isArray(data57)){
const most27 = errors + 5000;
if(true){
let valid48 = true;
const len12 = data57.length;
for(let i12=0; i12<len12; i12++){
if(!(errors < most27)){
break;
}
let data58 = data57[i12];
const _errs153 = errors;
const _errs154 = errors;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(data58.text === undefined){
const err134 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
const _errs155 = errors;
const most28 = errors + 5000;
for(const key15 in data58){
if(!((key15 === "text") || (key15 === "marks"))){
if(!(errors < most28)){
break;
}
const err135 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data58.text !== undefined){
let data59 = data58.text;
const _errs156 = errors;
if(typeof data59 !== "string"){
const err136 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text,data:data59};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
const _errs157 = errors;
var valid49 = _errs156 === errors;
}
if(data58.marks !== undefined){
let data60 = data58.marks;
const _errs158 = errors;
const _errs159 = errors;
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
const _errs160 = errors;
}
else {
const err137 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks,data:data60};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
var valid49 = _errs158 === errors;
}
}
else {
const err138 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
var valid47 = _errs153 === errors;
if(!valid47){
valid48 = false;
}
}
}
}
else {
const err139 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1],data:data57};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
var _valid1 = _errs151 === errors;
}
valid46 = valid46 || _valid1;
if(!valid46){
var _valid1 = false;
if(!(!(data57 && typeof data57 == "object" && !Array.isArray(data57)))){
const _errs161 = errors;
const _errs162 = errors;
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
if(data57.inlines === undefined){
const err140 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
const _errs163 = errors;
const most29 = errors + 5000;
for(const key16 in data57){
if(!(key16 === "inlines")){
if(!(errors < most29)){
break;
}
const err141 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
if(data57.inlines !== undefined){
let data61 = data57.inlines;
const _errs164 = errors;
const _errs165 = errors;
if(Array.isArray(data61)){
const most30 = errors + 5000;
if(true){
let valid52 = true;
const len13 = data61.length;
for(let i13=0; i13<len13; i13++){
if(!(errors < most30)){
break;
}
let data62 = data61[i13];
const _errs166 = errors;
const _errs167 = errors;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.text === undefined){
const err142 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
const _errs168 = errors;
const most31 = errors + 5000;
for(const key17 in data62){
if(!((key17 === "text") || (key17 === "marks"))){
if(!(errors < most31)){
break;
}
const err143 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data62.text !== undefined){
let data63 = data62.text;
const _errs169 = errors;
if(typeof data63 !== "string"){
const err144 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text,data:data63};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
const _errs170 = errors;
var valid53 = _errs169 === errors;
}
if(data62.marks !== undefined){
let data64 = data62.marks;
const _errs171 = errors;
const _errs172 = errors;
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
const _errs173 = errors;
}
else {
const err145 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks,data:data64};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
var valid53 = _errs171 === errors;
}
}
else {
const err146 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
var valid51 = _errs166 === errors;
if(!valid51){
valid52 = false;
}
}
}
}
else {
const err147 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines,data:data61};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
var valid50 = _errs164 === errors;
}
}
else {
const err148 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
var _valid1 = _errs161 === errors;
}
valid46 = valid46 || _valid1;
if(!valid46){
}
}
}
if(!valid46){
const err149 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf",keyword:"anyOf",params:{},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items,data:data57};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
else {
errors = _errs148;
if(vErrors !== null){
if(_errs148){
vErrors.length = _errs148;
}
else {
vErrors = null;
}
}
}
}
var valid44 = _errs147 === errors;
if(!valid44){
valid45 = false;
}
}
}
}
else {
const err150 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items,data:data56};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
var valid42 = _errs145 === errors;
if(!valid42){
valid43 = false;
}
}
}
}
else {
const err151 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows,data:data55};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
var valid31 = _errs143 === errors;
}
}
else {
const err152 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
var valid30 = _errs108 === errors;
valid4 = valid30;
}
else if(tag0 === "code"){
const _errs174 = errors;
const _errs175 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err153 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(data13.type === undefined){
const err154 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
if(data13.text === undefined){
const err155 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "text"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
const _errs176 = errors;
const most32 = errors + 5000;
for(const key18 in data13){
if(!((((key18 === "id") || (key18 === "type")) || (key18 === "language")) || (key18 === "text"))){
if(!(errors < most32)){
break;
}
const err156 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
if(data13.id !== undefined){
let data65 = data13.id;
const _errs177 = errors;
const _errs178 = errors;
if(typeof data65 === "string"){
if(data65.length > 400){
const err157 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
else {
if(func0(data65) > 200){
const err158 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data65.length < 2){
if(func0(data65) < 1){
const err159 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
}
else {
const err160 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
var valid55 = _errs177 === errors;
}
if(data13.type !== undefined){
let data66 = data13.type;
const _errs179 = errors;
if("code" !== data66){
const err161 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "code"},schema:"code",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.type,data:data66};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
var valid55 = _errs179 === errors;
}
if(data13.language !== undefined){
let data67 = data13.language;
const _errs180 = errors;
if((typeof data67 !== "string") && (data67 !== null)){
const err162 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/language",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/language/type",keyword:"type",params:{type: schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language.type},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language,data:data67};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
const _errs181 = errors;
var valid55 = _errs180 === errors;
}
if(data13.text !== undefined){
let data68 = data13.text;
const _errs182 = errors;
if(typeof data68 !== "string"){
const err163 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/text/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.text.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.text,data:data68};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
const _errs183 = errors;
var valid55 = _errs182 === errors;
}
}
else {
const err164 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
var valid54 = _errs174 === errors;
valid4 = valid54;
}
else if(tag0 === "divider"){
const _errs184 = errors;
const _errs185 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err165 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
if(data13.type === undefined){
const err166 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
const _errs186 = errors;
const most33 = errors + 5000;
for(const key19 in data13){
if(!((key19 === "id") || (key19 === "type"))){
if(!(errors < most33)){
break;
}
const err167 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
if(data13.id !== undefined){
let data69 = data13.id;
const _errs187 = errors;
const _errs188 = errors;
if(typeof data69 === "string"){
if(data69.length > 400){
const err168 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
else {
if(func0(data69) > 200){
const err169 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data69.length < 2){
if(func0(data69) < 1){
const err170 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
}
else {
const err171 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
var valid57 = _errs187 === errors;
}
if(data13.type !== undefined){
let data70 = data13.type;
const _errs189 = errors;
if("divider" !== data70){
const err172 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "divider"},schema:"divider",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.type,data:data70};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
var valid57 = _errs189 === errors;
}
}
else {
const err173 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
var valid56 = _errs184 === errors;
valid4 = valid56;
}
else if(tag0 === "page_break"){
const _errs190 = errors;
const _errs191 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err174 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
if(data13.type === undefined){
const err175 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].required,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
const _errs192 = errors;
const most34 = errors + 5000;
for(const key20 in data13){
if(!((key20 === "id") || (key20 === "type"))){
if(!(errors < most34)){
break;
}
const err176 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},schema:false,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
if(data13.id !== undefined){
let data71 = data13.id;
const _errs193 = errors;
const _errs194 = errors;
if(typeof data71 === "string"){
if(data71.length > 400){
const err177 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
else {
if(func0(data71) > 200){
const err178 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
if(data71.length < 2){
if(func0(data71) < 1){
const err179 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
}
else {
const err180 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
var valid59 = _errs193 === errors;
}
if(data13.type !== undefined){
let data72 = data13.type;
const _errs195 = errors;
if("page_break" !== data72){
const err181 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "page_break"},schema:"page_break",parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.type,data:data72};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
var valid59 = _errs195 === errors;
}
}
else {
const err182 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7].type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
var valid58 = _errs190 === errors;
valid4 = valid58;
}
else {
const err183 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag0},schema:schema4.properties.canonical_payload.properties.blocks.items.discriminator,parentSchema:schema4.properties.canonical_payload.properties.blocks.items,data:data13};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
else {
const err184 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag0},schema:schema4.properties.canonical_payload.properties.blocks.items.discriminator,parentSchema:schema4.properties.canonical_payload.properties.blocks.items,data:data13};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
else {
const err185 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.blocks.items.type,parentSchema:schema4.properties.canonical_payload.properties.blocks.items,data:data13};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
var valid2 = _errs29 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err186 = {instancePath:instancePath+"/canonical_payload/blocks",schemaPath:"#/properties/canonical_payload/properties/blocks/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.blocks.type,parentSchema:schema4.properties.canonical_payload.properties.blocks,data:data12};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
var valid1 = _errs27 === errors;
}
if(data10.sheets !== undefined){
let data73 = data10.sheets;
const _errs196 = errors;
const _errs197 = errors;
if(Array.isArray(data73)){
if(data73.length > 200){
const err187 = {instancePath:instancePath+"/canonical_payload/sheets",schemaPath:"#/properties/canonical_payload/properties/sheets/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.sheets,data:data73};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
const most35 = errors + 5000;
if(data73.length <= 5200){
let valid61 = true;
const len14 = data73.length;
for(let i14=0; i14<len14; i14++){
if(!(errors < most35)){
break;
}
let data74 = data73[i14];
const _errs198 = errors;
const _errs199 = errors;
if(data74 && typeof data74 == "object" && !Array.isArray(data74)){
if(data74.id === undefined){
const err188 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema4.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
if(data74.name === undefined){
const err189 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema4.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema4.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
if(data74.rows === undefined){
const err190 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "rows"},schema:schema4.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema4.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
const _errs200 = errors;
const most36 = errors + 5000;
for(const key21 in data74){
if(!(((key21 === "id") || (key21 === "name")) || (key21 === "rows"))){
if(!(errors < most36)){
break;
}
const err191 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},schema:false,parentSchema:schema4.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
if(data74.id !== undefined){
let data75 = data74.id;
const _errs201 = errors;
const _errs202 = errors;
if(typeof data75 === "string"){
if(data75.length > 400){
const err192 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
else {
if(func0(data75) > 200){
const err193 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
if(data75.length < 2){
if(func0(data75) < 1){
const err194 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
}
else {
const err195 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.sheets.items.properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
var valid62 = _errs201 === errors;
}
if(data74.name !== undefined){
let data76 = data74.name;
const _errs203 = errors;
const _errs204 = errors;
if(typeof data76 === "string"){
if(data76.length > 62){
const err196 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
else {
if(func0(data76) > 31){
const err197 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
if(data76.length < 2){
if(func0(data76) < 1){
const err198 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data76.length <= 62){
if(!pattern3.test(data76)){
const err199 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},schema:"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$",parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.sheets.items.properties.name.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
var valid62 = _errs203 === errors;
}
if(data74.rows !== undefined){
let data77 = data74.rows;
const _errs205 = errors;
const _errs206 = errors;
if(Array.isArray(data77)){
if(data77.length > 1048576){
const err201 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/maxItems",keyword:"maxItems",params:{limit: 1048576},schema:1048576,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows,data:data77};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
const most37 = errors + 5000;
if(data77.length <= 1053576){
let valid64 = true;
const len15 = data77.length;
for(let i15=0; i15<len15; i15++){
if(!(errors < most37)){
break;
}
let data78 = data77[i15];
const _errs207 = errors;
const _errs208 = errors;
if(Array.isArray(data78)){
if(data78.length > 16384){
const err202 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/maxItems",keyword:"maxItems",params:{limit: 16384},schema:16384,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items,data:data78};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
const most38 = errors + 5000;
if(data78.length <= 21384){
let valid66 = true;
const len16 = data78.length;
for(let i16=0; i16<len16; i16++){
if(!(errors < most38)){
break;
}
let data79 = data78[i16];
const _errs209 = errors;
if((((typeof data79 !== "string") && (!((typeof data79 == "number") && (isFinite(data79))))) && (typeof data79 !== "boolean")) && (data79 !== null)){
const err203 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15+"/" + i16,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/items/type",keyword:"type",params:{type: schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.items.type},schema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.items.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.items,data:data79};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
const _errs210 = errors;
if(typeof data79 === "string"){
if(data79.length > 65534){
const err204 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15+"/" + i16,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.items,data:data79};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
else {
if(func0(data79) > 32767){
const err205 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15+"/" + i16,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.items,data:data79};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
}
var valid65 = _errs209 === errors;
if(!valid65){
valid66 = false;
}
}
}
}
else {
const err206 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.items,data:data78};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
var valid63 = _errs207 === errors;
if(!valid63){
valid64 = false;
}
}
}
}
else {
const err207 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items.properties.rows,data:data77};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
var valid62 = _errs205 === errors;
}
}
else {
const err208 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.sheets.items.type,parentSchema:schema4.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
var valid60 = _errs198 === errors;
if(!valid60){
valid61 = false;
}
}
}
}
else {
const err209 = {instancePath:instancePath+"/canonical_payload/sheets",schemaPath:"#/properties/canonical_payload/properties/sheets/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.sheets.type,parentSchema:schema4.properties.canonical_payload.properties.sheets,data:data73};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
var valid1 = _errs196 === errors;
}
if(data10.slides !== undefined){
let data80 = data10.slides;
const _errs211 = errors;
const _errs212 = errors;
if(Array.isArray(data80)){
if(data80.length > 1000){
const err210 = {instancePath:instancePath+"/canonical_payload/slides",schemaPath:"#/properties/canonical_payload/properties/slides/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema4.properties.canonical_payload.properties.slides,data:data80};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
const most39 = errors + 5000;
if(data80.length <= 6000){
let valid68 = true;
const len17 = data80.length;
for(let i17=0; i17<len17; i17++){
if(!(errors < most39)){
break;
}
let data81 = data80[i17];
const _errs213 = errors;
const _errs214 = errors;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.id === undefined){
const err211 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.slides.items.required,parentSchema:schema4.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
const _errs215 = errors;
const most40 = errors + 5000;
for(const key22 in data81){
if(!(((((key22 === "id") || (key22 === "title")) || (key22 === "subtitle")) || (key22 === "bullets")) || (key22 === "notes"))){
if(!(errors < most40)){
break;
}
const err212 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},schema:false,parentSchema:schema4.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
if(data81.id !== undefined){
let data82 = data81.id;
const _errs216 = errors;
const _errs217 = errors;
if(typeof data82 === "string"){
if(data82.length > 400){
const err213 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
else {
if(func0(data82) > 200){
const err214 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
if(data82.length < 2){
if(func0(data82) < 1){
const err215 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
}
else {
const err216 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
var valid69 = _errs216 === errors;
}
if(data81.title !== undefined){
let data83 = data81.title;
const _errs218 = errors;
if(typeof data83 !== "string"){
const err217 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/title",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/title/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.title.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.title,data:data83};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
const _errs219 = errors;
var valid69 = _errs218 === errors;
}
if(data81.subtitle !== undefined){
let data84 = data81.subtitle;
const _errs220 = errors;
if(typeof data84 !== "string"){
const err218 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/subtitle",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/subtitle/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.subtitle.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.subtitle,data:data84};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
const _errs221 = errors;
var valid69 = _errs220 === errors;
}
if(data81.bullets !== undefined){
let data85 = data81.bullets;
const _errs222 = errors;
const _errs223 = errors;
if(Array.isArray(data85)){
const most41 = errors + 5000;
if(true){
let valid71 = true;
const len18 = data85.length;
for(let i18=0; i18<len18; i18++){
if(!(errors < most41)){
break;
}
let data86 = data85[i18];
const _errs224 = errors;
if(typeof data86 !== "string"){
const err219 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/bullets/" + i18,schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/bullets/items/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.bullets.items.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.bullets.items,data:data86};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
const _errs225 = errors;
var valid70 = _errs224 === errors;
if(!valid70){
valid71 = false;
}
}
}
}
else {
const err220 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/bullets",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/bullets/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.bullets.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.bullets,data:data85};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid69 = _errs222 === errors;
}
if(data81.notes !== undefined){
let data87 = data81.notes;
const _errs226 = errors;
if(typeof data87 !== "string"){
const err221 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/notes",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/notes/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.slides.items.properties.notes.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items.properties.notes,data:data87};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
const _errs227 = errors;
var valid69 = _errs226 === errors;
}
}
else {
const err222 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.slides.items.type,parentSchema:schema4.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
var valid67 = _errs213 === errors;
if(!valid67){
valid68 = false;
}
}
}
}
else {
const err223 = {instancePath:instancePath+"/canonical_payload/slides",schemaPath:"#/properties/canonical_payload/properties/slides/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.slides.type,parentSchema:schema4.properties.canonical_payload.properties.slides,data:data80};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
var valid1 = _errs211 === errors;
}
if(data10.fields !== undefined){
let data88 = data10.fields;
const _errs228 = errors;
const _errs229 = errors;
if(Array.isArray(data88)){
if(data88.length > 1000){
const err224 = {instancePath:instancePath+"/canonical_payload/fields",schemaPath:"#/properties/canonical_payload/properties/fields/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema4.properties.canonical_payload.properties.fields,data:data88};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
const most42 = errors + 5000;
if(data88.length <= 6000){
let valid73 = true;
const len19 = data88.length;
for(let i19=0; i19<len19; i19++){
if(!(errors < most42)){
break;
}
let data89 = data88[i19];
const _errs230 = errors;
const _errs231 = errors;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.id === undefined){
const err225 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema4.properties.canonical_payload.properties.fields.items.required,parentSchema:schema4.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
if(data89.type === undefined){
const err226 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema4.properties.canonical_payload.properties.fields.items.required,parentSchema:schema4.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
if(data89.label === undefined){
const err227 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "label"},schema:schema4.properties.canonical_payload.properties.fields.items.required,parentSchema:schema4.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
const _errs232 = errors;
const most43 = errors + 5000;
for(const key23 in data89){
if(!((((((key23 === "id") || (key23 === "type")) || (key23 === "label")) || (key23 === "help")) || (key23 === "required")) || (key23 === "options"))){
if(!(errors < most43)){
break;
}
const err228 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},schema:false,parentSchema:schema4.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
if(data89.id !== undefined){
let data90 = data89.id;
const _errs233 = errors;
const _errs234 = errors;
if(typeof data90 === "string"){
if(data90.length > 400){
const err229 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
else {
if(func0(data90) > 200){
const err230 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data90.length < 2){
if(func0(data90) < 1){
const err231 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
}
else {
const err232 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.id.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
var valid74 = _errs233 === errors;
}
if(data89.type !== undefined){
let data91 = data89.type;
const _errs235 = errors;
if(typeof data91 !== "string"){
const err233 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/type",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.type.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.type,data:data91};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
const _errs236 = errors;
const vSchema3 = schema4.properties.canonical_payload.properties.fields.items.properties.type.enum;
if(!((((((((data91 === "text") || (data91 === "long_text")) || (data91 === "number")) || (data91 === "date")) || (data91 === "email")) || (data91 === "checkbox")) || (data91 === "choice")) || (data91 === "multiple_choice"))){
const err234 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/type",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema4.properties.canonical_payload.properties.fields.items.properties.type.enum},schema:schema4.properties.canonical_payload.properties.fields.items.properties.type.enum,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.type,data:data91};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
var valid74 = _errs235 === errors;
}
if(data89.label !== undefined){
let data92 = data89.label;
const _errs237 = errors;
const _errs238 = errors;
if(typeof data92 === "string"){
if(data92.length < 2){
if(func0(data92) < 1){
const err235 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/label",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.label,data:data92};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
}
else {
const err236 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/label",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/label/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.label.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.label,data:data92};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
var valid74 = _errs237 === errors;
}
if(data89.help !== undefined){
let data93 = data89.help;
const _errs239 = errors;
if(typeof data93 !== "string"){
const err237 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/help",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/help/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.help.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.help,data:data93};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
const _errs240 = errors;
var valid74 = _errs239 === errors;
}
if(data89.required !== undefined){
let data94 = data89.required;
const _errs241 = errors;
if(typeof data94 !== "boolean"){
const err238 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/required",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.required.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.required,data:data94};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
const _errs242 = errors;
var valid74 = _errs241 === errors;
}
if(data89.options !== undefined){
let data95 = data89.options;
const _errs243 = errors;
const _errs244 = errors;
if(Array.isArray(data95)){
if(data95.length < 1){
const err239 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
const most44 = errors + 5000;
if(true){
let valid76 = true;
const len20 = data95.length;
for(let i20=0; i20<len20; i20++){
if(!(errors < most44)){
break;
}
let data96 = data95[i20];
const _errs245 = errors;
const _errs246 = errors;
if(typeof data96 === "string"){
if(data96.length < 2){
if(func0(data96) < 1){
const err240 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options/" + i20,schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.options.items,data:data96};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
}
else {
const err241 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options/" + i20,schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/items/type",keyword:"type",params:{type: "string"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.options.items.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.options.items,data:data96};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
var valid75 = _errs245 === errors;
if(!valid75){
valid76 = false;
}
}
}
if(errors < most44 && true && hasRepeats(data95)){
const err242 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
else {
const err243 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.fields.items.properties.options.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
var valid74 = _errs243 === errors;
}
}
else {
const err244 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.properties.fields.items.type,parentSchema:schema4.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
var valid72 = _errs230 === errors;
if(!valid72){
valid73 = false;
}
}
}
}
else {
const err245 = {instancePath:instancePath+"/canonical_payload/fields",schemaPath:"#/properties/canonical_payload/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema4.properties.canonical_payload.properties.fields.type,parentSchema:schema4.properties.canonical_payload.properties.fields,data:data88};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
var valid1 = _errs228 === errors;
}
}
else {
const err246 = {instancePath:instancePath+"/canonical_payload",schemaPath:"#/properties/canonical_payload/type",keyword:"type",params:{type: "object"},schema:schema4.properties.canonical_payload.type,parentSchema:schema4.properties.canonical_payload,data:data10};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
var valid0 = _errs22 === errors;
}
}
else {
const err247 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_artifact_download = validate10;
const schema6 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"rendition_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "rendition_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema6.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.artifact_id.type,parentSchema:schema6.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.rendition_id !== undefined){
let data1 = data.rendition_id;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err4 = {instancePath:instancePath+"/rendition_id",schemaPath:"#/properties/rendition_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema6.properties.rendition_id,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/rendition_id",schemaPath:"#/properties/rendition_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.rendition_id.type,parentSchema:schema6.properties.rendition_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

export const input_artifact_export = validate11;
const schema7 = {"type":"object","required":["artifact_id","format"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"format":{"type":"string","enum":["pdf","docx","markdown","md","html","xlsx","csv","pptx"]},"revision_id":{"type":"string","format":"uuid"},"sheet":{"type":"string"}},"additionalProperties":false};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.format === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((key0 === "artifact_id") || (key0 === "format")) || (key0 === "revision_id")) || (key0 === "sheet"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema7.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema7.properties.artifact_id.type,parentSchema:schema7.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.format !== undefined){
let data1 = data.format;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema7.properties.format.type,parentSchema:schema7.properties.format,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema7.properties.format.enum;
if(!((((((((data1 === "pdf") || (data1 === "docx")) || (data1 === "markdown")) || (data1 === "md")) || (data1 === "html")) || (data1 === "xlsx")) || (data1 === "csv")) || (data1 === "pptx"))){
const err6 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema7.properties.format.enum},schema:schema7.properties.format.enum,parentSchema:schema7.properties.format,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.revision_id !== undefined){
let data2 = data.revision_id;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err7 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema7.properties.revision_id,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/type",keyword:"type",params:{type: "string"},schema:schema7.properties.revision_id.type,parentSchema:schema7.properties.revision_id,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.sheet !== undefined){
let data3 = data.sheet;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema7.properties.sheet.type,parentSchema:schema7.properties.sheet,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

export const input_artifact_get = validate12;
const schema8 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"revision_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "revision_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema8.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.artifact_id.type,parentSchema:schema8.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.revision_id !== undefined){
let data1 = data.revision_id;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err4 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema8.properties.revision_id,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.revision_id.type,parentSchema:schema8.properties.revision_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

export const input_artifact_left_behind_list = validate13;
const schema9 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 50;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "limit") || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let data0 = data.limit;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema9.properties.limit.type,parentSchema:schema9.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 200 || isNaN(data0)){
const err2 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema9.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema9.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
var valid0 = _errs2 === errors;
if(data.cursor !== undefined){
let data1 = data.cursor;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema9.properties.cursor.type,parentSchema:schema9.properties.cursor,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
var valid0 = _errs4 === errors;
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

export const input_artifact_list = validate14;
const schema10 = {"type":"object","properties":{"parent_folder_id":{"type":["string","null"],"format":"uuid"},"kinds":{"type":"array","minItems":1,"maxItems":11,"uniqueItems":true,"items":{"type":"string","enum":["folder","block_document","workbook","presentation","pdf","image","video","audio","custom_view","form","generic_file"]}},"category":{"type":"string"},"origin_svc_id":{"type":"string"},"owner_user_id":{"type":"string","format":"uuid"},"lifecycle_state":{"type":"string","enum":["active","archived"],"default":"active"},"retention_class":{"type":"string","enum":["persistent","temporary"]},"scope":{"type":"string","enum":["mine","workspace","all"]},"visibility_label":{"type":"string","enum":["private","shared","workspace"]},"limit":{"type":"integer","minimum":1,"maximum":50,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.lifecycle_state === undefined){
data.lifecycle_state = "active";
}
if(data.limit === undefined){
data.limit = 50;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func110.call(schema10.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.parent_folder_id !== undefined){
let data0 = data.parent_folder_id;
const _errs2 = errors;
if((typeof data0 !== "string") && (data0 !== null)){
const err1 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema10.properties.parent_folder_id.type},schema:schema10.properties.parent_folder_id.type,parentSchema:schema10.properties.parent_folder_id,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema10.properties.parent_folder_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
var valid0 = _errs2 === errors;
}
if(data.kinds !== undefined){
let data1 = data.kinds;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 11){
const err3 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/maxItems",keyword:"maxItems",params:{limit: 11},schema:11,parentSchema:schema10.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5011){
let valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.kinds.items.type,parentSchema:schema10.properties.kinds.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema10.properties.kinds.items.enum;
if(!(((((((((((data2 === "folder") || (data2 === "block_document")) || (data2 === "workbook")) || (data2 === "presentation")) || (data2 === "pdf")) || (data2 === "image")) || (data2 === "video")) || (data2 === "audio")) || (data2 === "custom_view")) || (data2 === "form")) || (data2 === "generic_file"))){
const err6 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/enum",keyword:"enum",params:{allowedValues: schema10.properties.kinds.items.enum},schema:schema10.properties.kinds.items.enum,parentSchema:schema10.properties.kinds.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs6 === errors;
if(!valid1){
valid2 = false;
}
}
}
if(errors < most1 && data1.length <= 5011 && hasRepeats(data1)){
const err7 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema10.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/type",keyword:"type",params:{type: "array"},schema:schema10.properties.kinds.type,parentSchema:schema10.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.category !== undefined){
let data3 = data.category;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: "string"},schema:schema10.properties.category.type,parentSchema:schema10.properties.category,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.origin_svc_id !== undefined){
let data4 = data.origin_svc_id;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err10 = {instancePath:instancePath+"/origin_svc_id",schemaPath:"#/properties/origin_svc_id/type",keyword:"type",params:{type: "string"},schema:schema10.properties.origin_svc_id.type,parentSchema:schema10.properties.origin_svc_id,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
}
if(data.owner_user_id !== undefined){
let data5 = data.owner_user_id;
const _errs12 = errors;
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats0(data5))){
const err11 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema10.properties.owner_user_id,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/type",keyword:"type",params:{type: "string"},schema:schema10.properties.owner_user_id.type,parentSchema:schema10.properties.owner_user_id,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs12 === errors;
}
let data6 = data.lifecycle_state;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/type",keyword:"type",params:{type: "string"},schema:schema10.properties.lifecycle_state.type,parentSchema:schema10.properties.lifecycle_state,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs15 = errors;
const vSchema1 = schema10.properties.lifecycle_state.enum;
if(!((data6 === "active") || (data6 === "archived"))){
const err14 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/enum",keyword:"enum",params:{allowedValues: schema10.properties.lifecycle_state.enum},schema:schema10.properties.lifecycle_state.enum,parentSchema:schema10.properties.lifecycle_state,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid0 = _errs14 === errors;
if(data.retention_class !== undefined){
let data7 = data.retention_class;
const _errs16 = errors;
if(typeof data7 !== "string"){
const err15 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/type",keyword:"type",params:{type: "string"},schema:schema10.properties.retention_class.type,parentSchema:schema10.properties.retention_class,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs17 = errors;
const vSchema2 = schema10.properties.retention_class.enum;
if(!((data7 === "persistent") || (data7 === "temporary"))){
const err16 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/enum",keyword:"enum",params:{allowedValues: schema10.properties.retention_class.enum},schema:schema10.properties.retention_class.enum,parentSchema:schema10.properties.retention_class,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.scope !== undefined){
let data8 = data.scope;
const _errs18 = errors;
if(typeof data8 !== "string"){
const err17 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},schema:schema10.properties.scope.type,parentSchema:schema10.properties.scope,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs19 = errors;
const vSchema3 = schema10.properties.scope.enum;
if(!(((data8 === "mine") || (data8 === "workspace")) || (data8 === "all"))){
const err18 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues: schema10.properties.scope.enum},schema:schema10.properties.scope.enum,parentSchema:schema10.properties.scope,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid0 = _errs18 === errors;
}
if(data.visibility_label !== undefined){
let data9 = data.visibility_label;
const _errs20 = errors;
if(typeof data9 !== "string"){
const err19 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/type",keyword:"type",params:{type: "string"},schema:schema10.properties.visibility_label.type,parentSchema:schema10.properties.visibility_label,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs21 = errors;
const vSchema4 = schema10.properties.visibility_label.enum;
if(!(((data9 === "private") || (data9 === "shared")) || (data9 === "workspace"))){
const err20 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/enum",keyword:"enum",params:{allowedValues: schema10.properties.visibility_label.enum},schema:schema10.properties.visibility_label.enum,parentSchema:schema10.properties.visibility_label,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid0 = _errs20 === errors;
}
let data10 = data.limit;
const _errs22 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err21 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.limit.type,parentSchema:schema10.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs23 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 50 || isNaN(data10)){
const err22 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},schema:50,parentSchema:schema10.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err23 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema10.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid0 = _errs22 === errors;
if(data.cursor !== undefined){
let data11 = data.cursor;
const _errs24 = errors;
if(typeof data11 !== "string"){
const err24 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema10.properties.cursor.type,parentSchema:schema10.properties.cursor,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs25 = errors;
var valid0 = _errs24 === errors;
}
}
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

export const input_artifact_metadata_update = validate15;
const schema11 = {"type":"object","required":["artifact_id","expected_updated_at"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"expected_updated_at":{"type":"string","format":"date-time"},"title":{"type":"string","minLength":1},"description":{"type":"string","maxLength":16384},"category":{"type":["string","null"],"minLength":1,"maxLength":120},"expires_at":{"type":["string","null"],"format":"date-time"}},"additionalProperties":false};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema11.required,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.expected_updated_at === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_updated_at"},schema:schema11.required,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((((key0 === "artifact_id") || (key0 === "expected_updated_at")) || (key0 === "title")) || (key0 === "description")) || (key0 === "category")) || (key0 === "expires_at"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema11.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.artifact_id.type,parentSchema:schema11.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.expected_updated_at !== undefined){
let data1 = data.expected_updated_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats4(data1))){
const err5 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema11.properties.expected_updated_at,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema11.properties.expected_updated_at.type,parentSchema:schema11.properties.expected_updated_at,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.title !== undefined){
let data2 = data.title;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length < 2){
if(func0(data2) < 1){
const err7 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema11.properties.title,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema11.properties.title.type,parentSchema:schema11.properties.title,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.description !== undefined){
let data3 = data.description;
const _errs8 = errors;
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 32768){
const err9 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema11.properties.description,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data3) > 16384){
const err10 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema11.properties.description,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},schema:schema11.properties.description.type,parentSchema:schema11.properties.description,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.category !== undefined){
let data4 = data.category;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err12 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema11.properties.category.type},schema:schema11.properties.category.type,parentSchema:schema11.properties.category,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
if(typeof data4 === "string"){
if(data4.length > 240){
const err13 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema11.properties.category,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
if(func0(data4) > 120){
const err14 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema11.properties.category,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data4.length < 2){
if(func0(data4) < 1){
const err15 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema11.properties.category,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
var valid0 = _errs10 === errors;
}
if(data.expires_at !== undefined){
let data5 = data.expires_at;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err16 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/type",keyword:"type",params:{type: schema11.properties.expires_at.type},schema:schema11.properties.expires_at.type,parentSchema:schema11.properties.expires_at,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats4(data5))){
const err17 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema11.properties.expires_at,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
var valid0 = _errs12 === errors;
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

export const input_artifact_move = validate16;
const schema12 = {"type":"object","required":["artifact_id","destination_folder_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"destination_folder_id":{"type":["string","null"],"format":"uuid"},"permission_strategy":{"type":"string","const":"preserve_effective"},"widening_confirmation":{"type":"object","required":["mode","decision_token"],"properties":{"mode":{"type":"string","const":"accept_destination_inheritance"},"decision_token":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.destination_folder_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "destination_folder_id"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((key0 === "artifact_id") || (key0 === "destination_folder_id")) || (key0 === "permission_strategy")) || (key0 === "widening_confirmation"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema12.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.artifact_id.type,parentSchema:schema12.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.destination_folder_id !== undefined){
let data1 = data.destination_folder_id;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err5 = {instancePath:instancePath+"/destination_folder_id",schemaPath:"#/properties/destination_folder_id/type",keyword:"type",params:{type: schema12.properties.destination_folder_id.type},schema:schema12.properties.destination_folder_id.type,parentSchema:schema12.properties.destination_folder_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err6 = {instancePath:instancePath+"/destination_folder_id",schemaPath:"#/properties/destination_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema12.properties.destination_folder_id,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
var valid0 = _errs4 === errors;
}
if(data.permission_strategy !== undefined){
let data2 = data.permission_strategy;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/permission_strategy",schemaPath:"#/properties/permission_strategy/type",keyword:"type",params:{type: "string"},schema:schema12.properties.permission_strategy.type,parentSchema:schema12.properties.permission_strategy,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs7 = errors;
if("preserve_effective" !== data2){
const err8 = {instancePath:instancePath+"/permission_strategy",schemaPath:"#/properties/permission_strategy/const",keyword:"const",params:{allowedValue: "preserve_effective"},schema:"preserve_effective",parentSchema:schema12.properties.permission_strategy,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.widening_confirmation !== undefined){
let data3 = data.widening_confirmation;
const _errs8 = errors;
const _errs9 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.mode === undefined){
const err9 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/required",keyword:"required",params:{missingProperty: "mode"},schema:schema12.properties.widening_confirmation.required,parentSchema:schema12.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data3.decision_token === undefined){
const err10 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/required",keyword:"required",params:{missingProperty: "decision_token"},schema:schema12.properties.widening_confirmation.required,parentSchema:schema12.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs10 = errors;
const most1 = errors + 5000;
for(const key1 in data3){
if(!((key1 === "mode") || (key1 === "decision_token"))){
if(!(errors < most1)){
break;
}
const err11 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema12.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data3.mode !== undefined){
let data4 = data3.mode;
const _errs11 = errors;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/widening_confirmation/mode",schemaPath:"#/properties/widening_confirmation/properties/mode/type",keyword:"type",params:{type: "string"},schema:schema12.properties.widening_confirmation.properties.mode.type,parentSchema:schema12.properties.widening_confirmation.properties.mode,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs12 = errors;
if("accept_destination_inheritance" !== data4){
const err13 = {instancePath:instancePath+"/widening_confirmation/mode",schemaPath:"#/properties/widening_confirmation/properties/mode/const",keyword:"const",params:{allowedValue: "accept_destination_inheritance"},schema:"accept_destination_inheritance",parentSchema:schema12.properties.widening_confirmation.properties.mode,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid1 = _errs11 === errors;
}
if(data3.decision_token !== undefined){
let data5 = data3.decision_token;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/widening_confirmation/decision_token",schemaPath:"#/properties/widening_confirmation/properties/decision_token/type",keyword:"type",params:{type: "string"},schema:schema12.properties.widening_confirmation.properties.decision_token.type,parentSchema:schema12.properties.widening_confirmation.properties.decision_token,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs14 = errors;
var valid1 = _errs13 === errors;
}
}
else {
const err15 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/type",keyword:"type",params:{type: "object"},schema:schema12.properties.widening_confirmation.type,parentSchema:schema12.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs8 === errors;
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate16.errors = vErrors;
return errors === 0;
}

export const input_artifact_relation_add = validate17;
const schema13 = {"type":"object","required":["from_artifact_id","relation_type","to_artifact_id"],"properties":{"from_artifact_id":{"type":"string","format":"uuid"},"relation_type":{"type":"string","enum":["derived_from","converted_from","exported_from","template_of","instantiated_from","source_for","published_from","supersedes"]},"to_artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.from_artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "from_artifact_id"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.relation_type === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "relation_type"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.to_artifact_id === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "to_artifact_id"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((key0 === "from_artifact_id") || (key0 === "relation_type")) || (key0 === "to_artifact_id"))){
if(!(errors < most0)){
break;
}
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.from_artifact_id !== undefined){
let data0 = data.from_artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err4 = {instancePath:instancePath+"/from_artifact_id",schemaPath:"#/properties/from_artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema13.properties.from_artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/from_artifact_id",schemaPath:"#/properties/from_artifact_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.from_artifact_id.type,parentSchema:schema13.properties.from_artifact_id,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.relation_type !== undefined){
let data1 = data.relation_type;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err6 = {instancePath:instancePath+"/relation_type",schemaPath:"#/properties/relation_type/type",keyword:"type",params:{type: "string"},schema:schema13.properties.relation_type.type,parentSchema:schema13.properties.relation_type,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema13.properties.relation_type.enum;
if(!((((((((data1 === "derived_from") || (data1 === "converted_from")) || (data1 === "exported_from")) || (data1 === "template_of")) || (data1 === "instantiated_from")) || (data1 === "source_for")) || (data1 === "published_from")) || (data1 === "supersedes"))){
const err7 = {instancePath:instancePath+"/relation_type",schemaPath:"#/properties/relation_type/enum",keyword:"enum",params:{allowedValues: schema13.properties.relation_type.enum},schema:schema13.properties.relation_type.enum,parentSchema:schema13.properties.relation_type,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.to_artifact_id !== undefined){
let data2 = data.to_artifact_id;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err8 = {instancePath:instancePath+"/to_artifact_id",schemaPath:"#/properties/to_artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema13.properties.to_artifact_id,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/to_artifact_id",schemaPath:"#/properties/to_artifact_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.to_artifact_id.type,parentSchema:schema13.properties.to_artifact_id,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid0 = _errs6 === errors;
}
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

export const input_artifact_relation_list = validate18;
const schema14 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"direction":{"type":"string","enum":["outbound","inbound","both"],"default":"both"},"relation_types":{"type":"array","minItems":1,"maxItems":8,"uniqueItems":true,"items":{"type":"string","enum":["derived_from","converted_from","exported_from","template_of","instantiated_from","source_for","published_from","supersedes"]}},"include_revoked":{"type":"boolean","default":false},"limit":{"type":"integer","minimum":1,"maximum":100,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.direction === undefined){
data.direction = "both";
}
if(data.include_revoked === undefined){
data.include_revoked = false;
}
if(data.limit === undefined){
data.limit = 50;
}
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema14.required,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((((key0 === "artifact_id") || (key0 === "direction")) || (key0 === "relation_types")) || (key0 === "include_revoked")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema14.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.artifact_id.type,parentSchema:schema14.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
let data1 = data.direction;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{type: "string"},schema:schema14.properties.direction.type,parentSchema:schema14.properties.direction,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema14.properties.direction.enum;
if(!(((data1 === "outbound") || (data1 === "inbound")) || (data1 === "both"))){
const err5 = {instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/enum",keyword:"enum",params:{allowedValues: schema14.properties.direction.enum},schema:schema14.properties.direction.enum,parentSchema:schema14.properties.direction,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
if(data.relation_types !== undefined){
let data2 = data.relation_types;
const _errs6 = errors;
const _errs7 = errors;
if(Array.isArray(data2)){
if(data2.length > 8){
const err6 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/maxItems",keyword:"maxItems",params:{limit: 8},schema:8,parentSchema:schema14.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.length < 1){
const err7 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema14.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const most1 = errors + 5000;
if(data2.length <= 5008){
let valid2 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data3 = data2[i0];
const _errs8 = errors;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/relation_types/" + i0,schemaPath:"#/properties/relation_types/items/type",keyword:"type",params:{type: "string"},schema:schema14.properties.relation_types.items.type,parentSchema:schema14.properties.relation_types.items,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs9 = errors;
const vSchema1 = schema14.properties.relation_types.items.enum;
if(!((((((((data3 === "derived_from") || (data3 === "converted_from")) || (data3 === "exported_from")) || (data3 === "template_of")) || (data3 === "instantiated_from")) || (data3 === "source_for")) || (data3 === "published_from")) || (data3 === "supersedes"))){
const err9 = {instancePath:instancePath+"/relation_types/" + i0,schemaPath:"#/properties/relation_types/items/enum",keyword:"enum",params:{allowedValues: schema14.properties.relation_types.items.enum},schema:schema14.properties.relation_types.items.enum,parentSchema:schema14.properties.relation_types.items,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid1 = _errs8 === errors;
if(!valid1){
valid2 = false;
}
}
}
if(errors < most1 && data2.length <= 5008 && hasRepeats(data2)){
const err10 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema14.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/type",keyword:"type",params:{type: "array"},schema:schema14.properties.relation_types.type,parentSchema:schema14.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid0 = _errs6 === errors;
}
let data4 = data.include_revoked;
const _errs10 = errors;
if(typeof data4 !== "boolean"){
const err12 = {instancePath:instancePath+"/include_revoked",schemaPath:"#/properties/include_revoked/type",keyword:"type",params:{type: "boolean"},schema:schema14.properties.include_revoked.type,parentSchema:schema14.properties.include_revoked,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
let data5 = data.limit;
const _errs12 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err13 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema14.properties.limit.type,parentSchema:schema14.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 100 || isNaN(data5)){
const err14 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema14.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err15 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema14.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
var valid0 = _errs12 === errors;
if(data.cursor !== undefined){
let data6 = data.cursor;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err16 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema14.properties.cursor.type,parentSchema:schema14.properties.cursor,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate18.errors = vErrors;
return errors === 0;
}

export const input_artifact_relation_revoke = validate19;
const schema15 = {"type":"object","required":["relation_id"],"properties":{"relation_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.relation_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "relation_id"},schema:schema15.required,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(key0 === "relation_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.relation_id !== undefined){
let data0 = data.relation_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/relation_id",schemaPath:"#/properties/relation_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema15.properties.relation_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/relation_id",schemaPath:"#/properties/relation_id/type",keyword:"type",params:{type: "string"},schema:schema15.properties.relation_id.type,parentSchema:schema15.properties.relation_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate19.errors = vErrors;
return errors === 0;
}

export const input_artifact_revision_get = validate20;
const schema16 = {"type":"object","required":["artifact_id","revision_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"revision_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.revision_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "revision_id"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "revision_id"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema16.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema16.properties.artifact_id.type,parentSchema:schema16.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.revision_id !== undefined){
let data1 = data.revision_id;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err5 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema16.properties.revision_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/type",keyword:"type",params:{type: "string"},schema:schema16.properties.revision_id.type,parentSchema:schema16.properties.revision_id,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}

export const input_artifact_revision_list = validate21;
const schema17 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"limit":{"type":"integer","minimum":1,"maximum":100,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 50;
}
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((key0 === "artifact_id") || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema17.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema17.properties.artifact_id.type,parentSchema:schema17.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
let data1 = data.limit;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema17.properties.limit.type,parentSchema:schema17.properties.limit,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 100 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema17.properties.limit,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema17.properties.limit,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
var valid0 = _errs4 === errors;
if(data.cursor !== undefined){
let data2 = data.cursor;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema17.properties.cursor.type,parentSchema:schema17.properties.cursor,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

export const input_artifact_search = validate22;
const schema18 = {"type":"object","required":["query"],"properties":{"query":{"type":"string","maxLength":512},"parent_folder_id":{"type":["string","null"],"format":"uuid"},"include_descendants":{"type":"boolean","default":false},"kinds":{"type":"array","minItems":1,"maxItems":11,"uniqueItems":true,"items":{"type":"string","enum":["folder","block_document","workbook","presentation","pdf","image","video","audio","custom_view","form","generic_file"]}},"category":{"type":"string"},"origin_svc_id":{"type":"string"},"owner_user_id":{"type":"string","format":"uuid"},"lifecycle_state":{"type":"string","enum":["active","archived"],"default":"active"},"retention_class":{"type":"string","enum":["persistent","temporary"]},"scope":{"type":"string","enum":["mine","workspace","all"]},"visibility_label":{"type":"string","enum":["private","shared","workspace"]},"limit":{"type":"integer","minimum":1,"maximum":50,"default":20},"cursor":{"type":"string"}},"additionalProperties":false};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.include_descendants === undefined){
data.include_descendants = false;
}
if(data.lifecycle_state === undefined){
data.lifecycle_state = "active";
}
if(data.limit === undefined){
data.limit = 20;
}
if(data.query === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "query"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func110.call(schema18.properties, key0))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.query !== undefined){
let data0 = data.query;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 1024){
const err2 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema18.properties.query,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
if(func0(data0) > 512){
const err3 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema18.properties.query,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type: "string"},schema:schema18.properties.query.type,parentSchema:schema18.properties.query,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.parent_folder_id !== undefined){
let data1 = data.parent_folder_id;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err5 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema18.properties.parent_folder_id.type},schema:schema18.properties.parent_folder_id.type,parentSchema:schema18.properties.parent_folder_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err6 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema18.properties.parent_folder_id,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
var valid0 = _errs4 === errors;
}
let data2 = data.include_descendants;
const _errs6 = errors;
if(typeof data2 !== "boolean"){
const err7 = {instancePath:instancePath+"/include_descendants",schemaPath:"#/properties/include_descendants/type",keyword:"type",params:{type: "boolean"},schema:schema18.properties.include_descendants.type,parentSchema:schema18.properties.include_descendants,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
if(data.kinds !== undefined){
let data3 = data.kinds;
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data3)){
if(data3.length > 11){
const err8 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/maxItems",keyword:"maxItems",params:{limit: 11},schema:11,parentSchema:schema18.properties.kinds,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema18.properties.kinds,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const most1 = errors + 5000;
if(data3.length <= 5011){
let valid2 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data4 = data3[i0];
const _errs10 = errors;
if(typeof data4 !== "string"){
const err10 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/type",keyword:"type",params:{type: "string"},schema:schema18.properties.kinds.items.type,parentSchema:schema18.properties.kinds.items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema18.properties.kinds.items.enum;
if(!(((((((((((data4 === "folder") || (data4 === "block_document")) || (data4 === "workbook")) || (data4 === "presentation")) || (data4 === "pdf")) || (data4 === "image")) || (data4 === "video")) || (data4 === "audio")) || (data4 === "custom_view")) || (data4 === "form")) || (data4 === "generic_file"))){
const err11 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/enum",keyword:"enum",params:{allowedValues: schema18.properties.kinds.items.enum},schema:schema18.properties.kinds.items.enum,parentSchema:schema18.properties.kinds.items,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid1 = _errs10 === errors;
if(!valid1){
valid2 = false;
}
}
}
if(errors < most1 && data3.length <= 5011 && hasRepeats(data3)){
const err12 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema18.properties.kinds,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/type",keyword:"type",params:{type: "array"},schema:schema18.properties.kinds.type,parentSchema:schema18.properties.kinds,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.category !== undefined){
let data5 = data.category;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: "string"},schema:schema18.properties.category.type,parentSchema:schema18.properties.category,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.origin_svc_id !== undefined){
let data6 = data.origin_svc_id;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err15 = {instancePath:instancePath+"/origin_svc_id",schemaPath:"#/properties/origin_svc_id/type",keyword:"type",params:{type: "string"},schema:schema18.properties.origin_svc_id.type,parentSchema:schema18.properties.origin_svc_id,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
if(data.owner_user_id !== undefined){
let data7 = data.owner_user_id;
const _errs16 = errors;
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats0(data7))){
const err16 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema18.properties.owner_user_id,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/type",keyword:"type",params:{type: "string"},schema:schema18.properties.owner_user_id.type,parentSchema:schema18.properties.owner_user_id,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs16 === errors;
}
let data8 = data.lifecycle_state;
const _errs18 = errors;
if(typeof data8 !== "string"){
const err18 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/type",keyword:"type",params:{type: "string"},schema:schema18.properties.lifecycle_state.type,parentSchema:schema18.properties.lifecycle_state,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs19 = errors;
const vSchema1 = schema18.properties.lifecycle_state.enum;
if(!((data8 === "active") || (data8 === "archived"))){
const err19 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/enum",keyword:"enum",params:{allowedValues: schema18.properties.lifecycle_state.enum},schema:schema18.properties.lifecycle_state.enum,parentSchema:schema18.properties.lifecycle_state,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid0 = _errs18 === errors;
if(data.retention_class !== undefined){
let data9 = data.retention_class;
const _errs20 = errors;
if(typeof data9 !== "string"){
const err20 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/type",keyword:"type",params:{type: "string"},schema:schema18.properties.retention_class.type,parentSchema:schema18.properties.retention_class,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs21 = errors;
const vSchema2 = schema18.properties.retention_class.enum;
if(!((data9 === "persistent") || (data9 === "temporary"))){
const err21 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/enum",keyword:"enum",params:{allowedValues: schema18.properties.retention_class.enum},schema:schema18.properties.retention_class.enum,parentSchema:schema18.properties.retention_class,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid0 = _errs20 === errors;
}
if(data.scope !== undefined){
let data10 = data.scope;
const _errs22 = errors;
if(typeof data10 !== "string"){
const err22 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},schema:schema18.properties.scope.type,parentSchema:schema18.properties.scope,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs23 = errors;
const vSchema3 = schema18.properties.scope.enum;
if(!(((data10 === "mine") || (data10 === "workspace")) || (data10 === "all"))){
const err23 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues: schema18.properties.scope.enum},schema:schema18.properties.scope.enum,parentSchema:schema18.properties.scope,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid0 = _errs22 === errors;
}
if(data.visibility_label !== undefined){
let data11 = data.visibility_label;
const _errs24 = errors;
if(typeof data11 !== "string"){
const err24 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/type",keyword:"type",params:{type: "string"},schema:schema18.properties.visibility_label.type,parentSchema:schema18.properties.visibility_label,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs25 = errors;
const vSchema4 = schema18.properties.visibility_label.enum;
if(!(((data11 === "private") || (data11 === "shared")) || (data11 === "workspace"))){
const err25 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/enum",keyword:"enum",params:{allowedValues: schema18.properties.visibility_label.enum},schema:schema18.properties.visibility_label.enum,parentSchema:schema18.properties.visibility_label,data:data11};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid0 = _errs24 === errors;
}
let data12 = data.limit;
const _errs26 = errors;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err26 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema18.properties.limit.type,parentSchema:schema18.properties.limit,data:data12};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs27 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 50 || isNaN(data12)){
const err27 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},schema:50,parentSchema:schema18.properties.limit,data:data12};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err28 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema18.properties.limit,data:data12};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid0 = _errs26 === errors;
if(data.cursor !== undefined){
let data13 = data.cursor;
const _errs28 = errors;
if(typeof data13 !== "string"){
const err29 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema18.properties.cursor.type,parentSchema:schema18.properties.cursor,data:data13};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs29 = errors;
var valid0 = _errs28 === errors;
}
}
else {
const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

export const input_artifact_share = validate23;
const schema19 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"expected_updated_at":{"type":"string","format":"date-time"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"]},"add":{"type":"array","maxItems":200,"items":{"type":"string"}},"remove":{"type":"array","maxItems":200,"items":{"type":"string"}}},"additionalProperties":false};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema19.required,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((key0 === "artifact_id") || (key0 === "expected_updated_at")) || (key0 === "inheritance_mode")) || (key0 === "add")) || (key0 === "remove"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema19.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema19.properties.artifact_id.type,parentSchema:schema19.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.expected_updated_at !== undefined){
let data1 = data.expected_updated_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats4(data1))){
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema19.properties.expected_updated_at,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema19.properties.expected_updated_at.type,parentSchema:schema19.properties.expected_updated_at,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.inheritance_mode !== undefined){
let data2 = data.inheritance_mode;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema19.properties.inheritance_mode.type,parentSchema:schema19.properties.inheritance_mode,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema19.properties.inheritance_mode.enum;
if(!((data2 === "inherit") || (data2 === "restricted"))){
const err7 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema19.properties.inheritance_mode.enum},schema:schema19.properties.inheritance_mode.enum,parentSchema:schema19.properties.inheritance_mode,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.add !== undefined){
let data3 = data.add;
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data3)){
if(data3.length > 200){
const err8 = {instancePath:instancePath+"/add",schemaPath:"#/properties/add/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema19.properties.add,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const most1 = errors + 5000;
if(data3.length <= 5200){
let valid2 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data4 = data3[i0];
const _errs10 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/add/" + i0,schemaPath:"#/properties/add/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.add.items.type,parentSchema:schema19.properties.add.items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
var valid1 = _errs10 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err10 = {instancePath:instancePath+"/add",schemaPath:"#/properties/add/type",keyword:"type",params:{type: "array"},schema:schema19.properties.add.type,parentSchema:schema19.properties.add,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.remove !== undefined){
let data5 = data.remove;
const _errs12 = errors;
const _errs13 = errors;
if(Array.isArray(data5)){
if(data5.length > 200){
const err11 = {instancePath:instancePath+"/remove",schemaPath:"#/properties/remove/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema19.properties.remove,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const most2 = errors + 5000;
if(data5.length <= 5200){
let valid4 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data6 = data5[i1];
const _errs14 = errors;
if(typeof data6 !== "string"){
const err12 = {instancePath:instancePath+"/remove/" + i1,schemaPath:"#/properties/remove/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.remove.items.type,parentSchema:schema19.properties.remove.items,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs15 = errors;
var valid3 = _errs14 === errors;
if(!valid3){
valid4 = false;
}
}
}
}
else {
const err13 = {instancePath:instancePath+"/remove",schemaPath:"#/properties/remove/type",keyword:"type",params:{type: "array"},schema:schema19.properties.remove.type,parentSchema:schema19.properties.remove,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs12 === errors;
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

export const input_artifact_take_over = validate24;
const schema20 = {"type":"object","required":["member_id"],"properties":{"member_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.member_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "member_id"},schema:schema20.required,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(key0 === "member_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.member_id !== undefined){
let data0 = data.member_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema20.properties.member_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/type",keyword:"type",params:{type: "string"},schema:schema20.properties.member_id.type,parentSchema:schema20.properties.member_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

export const input_artifact_transcript_attach = validate25;
const schema21 = {"type":"object","required":["artifact_id","transcript_artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"transcript_artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema21.required,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.transcript_artifact_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "transcript_artifact_id"},schema:schema21.required,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "transcript_artifact_id"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema21.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema21.properties.artifact_id.type,parentSchema:schema21.properties.artifact_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.transcript_artifact_id !== undefined){
let data1 = data.transcript_artifact_id;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err5 = {instancePath:instancePath+"/transcript_artifact_id",schemaPath:"#/properties/transcript_artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema21.properties.transcript_artifact_id,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/transcript_artifact_id",schemaPath:"#/properties/transcript_artifact_id/type",keyword:"type",params:{type: "string"},schema:schema21.properties.transcript_artifact_id.type,parentSchema:schema21.properties.transcript_artifact_id,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}

export const input_artifact_upload_finalize = validate26;
const schema22 = {"type":"object","required":["upload_session_id"],"properties":{"upload_session_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.upload_session_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "upload_session_id"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(key0 === "upload_session_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.upload_session_id !== undefined){
let data0 = data.upload_session_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema22.properties.upload_session_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/type",keyword:"type",params:{type: "string"},schema:schema22.properties.upload_session_id.type,parentSchema:schema22.properties.upload_session_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

export const input_artifact_upload_presign = validate27;
const schema23 = {"type":"object","required":["filename","content_type","size_bytes"],"properties":{"filename":{"type":"string","minLength":1},"content_type":{"type":"string"},"size_bytes":{"type":"integer","minimum":0,"maximum":9007199254740991},"parent_folder_id":{"type":["string","null"],"format":"uuid"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"],"default":"inherit"},"session_id":{"type":"string"},"category":{"type":["string","null"],"minLength":1,"maxLength":120}},"additionalProperties":false};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inheritance_mode === undefined){
data.inheritance_mode = "inherit";
}
if(data.filename === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "filename"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.content_type === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "content_type"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.size_bytes === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size_bytes"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((((key0 === "filename") || (key0 === "content_type")) || (key0 === "size_bytes")) || (key0 === "parent_folder_id")) || (key0 === "inheritance_mode")) || (key0 === "session_id")) || (key0 === "category"))){
if(!(errors < most0)){
break;
}
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.filename !== undefined){
let data0 = data.filename;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err4 = {instancePath:instancePath+"/filename",schemaPath:"#/properties/filename/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.filename,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/filename",schemaPath:"#/properties/filename/type",keyword:"type",params:{type: "string"},schema:schema23.properties.filename.type,parentSchema:schema23.properties.filename,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.content_type !== undefined){
let data1 = data.content_type;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err6 = {instancePath:instancePath+"/content_type",schemaPath:"#/properties/content_type/type",keyword:"type",params:{type: "string"},schema:schema23.properties.content_type.type,parentSchema:schema23.properties.content_type,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs5 = errors;
var valid0 = _errs4 === errors;
}
if(data.size_bytes !== undefined){
let data2 = data.size_bytes;
const _errs6 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/type",keyword:"type",params:{type: "integer"},schema:schema23.properties.size_bytes.type,parentSchema:schema23.properties.size_bytes,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema23.properties.size_bytes,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema23.properties.size_bytes,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
var valid0 = _errs6 === errors;
}
if(data.parent_folder_id !== undefined){
let data3 = data.parent_folder_id;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema23.properties.parent_folder_id.type},schema:schema23.properties.parent_folder_id.type,parentSchema:schema23.properties.parent_folder_id,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats0(data3))){
const err11 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema23.properties.parent_folder_id,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid0 = _errs8 === errors;
}
let data4 = data.inheritance_mode;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema23.properties.inheritance_mode.type,parentSchema:schema23.properties.inheritance_mode,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema23.properties.inheritance_mode.enum;
if(!((data4 === "inherit") || (data4 === "restricted"))){
const err13 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema23.properties.inheritance_mode.enum},schema:schema23.properties.inheritance_mode.enum,parentSchema:schema23.properties.inheritance_mode,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs10 === errors;
if(data.session_id !== undefined){
let data5 = data.session_id;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/session_id",schemaPath:"#/properties/session_id/type",keyword:"type",params:{type: "string"},schema:schema23.properties.session_id.type,parentSchema:schema23.properties.session_id,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.category !== undefined){
let data6 = data.category;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err15 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema23.properties.category.type},schema:schema23.properties.category.type,parentSchema:schema23.properties.category,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs15 = errors;
if(typeof data6 === "string"){
if(data6.length > 240){
const err16 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema23.properties.category,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(func0(data6) > 120){
const err17 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema23.properties.category,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data6.length < 2){
if(func0(data6) < 1){
const err18 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.category,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
var valid0 = _errs14 === errors;
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema23.type,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

export const input_artifact_archive = input_artifact_access_get;
export const input_artifact_refresh = input_artifact_access_get;
export const input_artifact_restore = input_artifact_access_get;
export const input_artifact_upload_status = input_artifact_upload_finalize;
export const input_contract_propose_sign = input_artifact_access_get;
