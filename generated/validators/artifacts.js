// Generated from the catalog by `svc generate`. Do not edit.
import { formats, requireHelper as require } from "svc/validator-support";

export const input_artifact_access_get = validate0;
const schema0 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};
const formats0 = formats.uuid;

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate0.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
for(const key0 in data){
if(!(key0 === "artifact_id")){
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
validate0.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_archive = validate1;
const schema1 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate1.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
for(const key0 in data){
if(!(key0 === "artifact_id")){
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
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}
validate1.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_create = validate2;
const schema2 = {"type":"object","required":["title","kind"],"properties":{"title":{"type":"string","minLength":1},"kind":{"type":"string","enum":["folder","block_document","workbook","presentation","form"]},"description":{"type":"string","maxLength":16384},"category":{"type":["string","null"],"minLength":1,"maxLength":120},"parent_folder_id":{"type":["string","null"],"format":"uuid"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"],"default":"inherit"},"retention_class":{"type":"string","enum":["persistent","temporary"]},"expires_at":{"type":["string","null"],"format":"date-time"},"payload_schema":{"type":"string","maxLength":120},"payload_schema_version":{"type":"integer","minimum":1,"maximum":9007199254740991},"canonical_payload":{"type":"object","properties":{"title":{"type":"string"},"blocks":{"type":"array","items":{"type":"object","discriminator":{"propertyName":"type"},"oneOf":[{"type":"object","required":["id","type","level","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"heading"},"level":{"type":"integer","minimum":1,"maximum":6},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"paragraph"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","inlines"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"quote"},"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","items"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"list"},"ordered":{"type":"boolean"},"items":{"type":"array","items":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}},"additionalProperties":false},{"type":"object","required":["id","type","columns","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"table"},"columns":{"type":"array","maxItems":63,"items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}},"rows":{"type":"array","items":{"type":"array","items":{"anyOf":[{"type":["string","number"]},{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false}]}}}},"additionalProperties":false},{"type":"object","required":["id","type","text"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"code"},"language":{"type":["string","null"]},"text":{"type":"string"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"divider"}},"additionalProperties":false},{"type":"object","required":["id","type"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"const":"page_break"}},"additionalProperties":false}]}},"sheets":{"type":"array","maxItems":200,"items":{"type":"object","required":["id","name","rows"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"name":{"type":"string","minLength":1,"maxLength":31,"pattern":"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},"rows":{"type":"array","maxItems":1048576,"items":{"type":"array","maxItems":16384,"items":{"type":["string","number","boolean","null"],"maxLength":32767}}}},"additionalProperties":false}},"slides":{"type":"array","maxItems":1000,"items":{"type":"object","required":["id"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"title":{"type":"string"},"subtitle":{"type":"string"},"bullets":{"type":"array","items":{"type":"string"}},"notes":{"type":"string"}},"additionalProperties":false}},"fields":{"type":"array","maxItems":1000,"items":{"type":"object","required":["id","type","label"],"properties":{"id":{"type":"string","minLength":1,"maxLength":200},"type":{"type":"string","enum":["text","long_text","number","date","email","checkbox","choice","multiple_choice"]},"label":{"type":"string","minLength":1},"help":{"type":"string"},"required":{"type":"boolean"},"options":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","minLength":1}}},"additionalProperties":false}}},"additionalProperties":false}},"additionalProperties":false,"$defs":{"DocumentListItem":{"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false}}};
const func0 = Object.prototype.hasOwnProperty;
const func1 = require("ajv/dist/runtime/ucs2length").default;
const formats6 = formats["date-time"];
const schema3 = {"type":"object","required":["inlines"],"properties":{"inlines":{"type":"array","items":{"type":"object","required":["text"],"properties":{"text":{"type":"string"},"marks":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"children":{"type":"array","items":{"$ref":"#/$defs/DocumentListItem"}}},"additionalProperties":false};
const wrapper0 = {validate: validate3};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate3.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
for(const key0 in data){
if(!((key0 === "inlines") || (key0 === "children"))){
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
let valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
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
for(const key1 in data1){
if(!((key1 === "text") || (key1 === "marks"))){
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
let valid5 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
const _errs14 = errors;
if(!(wrapper0.validate(data5, {instancePath:instancePath+"/children/" + i1,parentData:data4,parentDataProperty:i1,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
errors = vErrors.length;
}
else {
var props0 = wrapper0.validate.evaluated.props;
var items0 = wrapper0.validate.evaluated.items;
}
var valid4 = _errs14 === errors;
if(!valid4){
valid5 = false;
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
validate3.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const pattern0 = new RegExp("^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$", "u");

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate2.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inheritance_mode === undefined){
data.inheritance_mode = "inherit";
}
if(data.title === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.kind === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!(func0.call(schema2.properties, key0))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema2,data};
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
if(func1(data0) < 1){
const err3 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.title,data:data0};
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
const err4 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.title.type,parentSchema:schema2.properties.title,data:data0};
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
const err5 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema2.properties.kind.type,parentSchema:schema2.properties.kind,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema2.properties.kind.enum;
if(!(((((data1 === "folder") || (data1 === "block_document")) || (data1 === "workbook")) || (data1 === "presentation")) || (data1 === "form"))){
const err6 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema2.properties.kind.enum},schema:schema2.properties.kind.enum,parentSchema:schema2.properties.kind,data:data1};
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
if(func1(data2) > 16384){
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema2.properties.description,data:data2};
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
const err8 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},schema:schema2.properties.description.type,parentSchema:schema2.properties.description,data:data2};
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
if(data.category !== undefined){
let data3 = data.category;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err9 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema2.properties.category.type},schema:schema2.properties.category.type,parentSchema:schema2.properties.category,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs9 = errors;
if(typeof data3 === "string"){
if(func1(data3) > 120){
const err10 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema2.properties.category,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(func1(data3) < 1){
const err11 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.category,data:data3};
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
if(data.parent_folder_id !== undefined){
let data4 = data.parent_folder_id;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err12 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema2.properties.parent_folder_id.type},schema:schema2.properties.parent_folder_id.type,parentSchema:schema2.properties.parent_folder_id,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err13 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema2.properties.parent_folder_id,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
let data5 = data.inheritance_mode;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema2.properties.inheritance_mode.type,parentSchema:schema2.properties.inheritance_mode,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs13 = errors;
const vSchema1 = schema2.properties.inheritance_mode.enum;
if(!((data5 === "inherit") || (data5 === "restricted"))){
const err15 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema2.properties.inheritance_mode.enum},schema:schema2.properties.inheritance_mode.enum,parentSchema:schema2.properties.inheritance_mode,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs12 === errors;
if(data.retention_class !== undefined){
let data6 = data.retention_class;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err16 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/type",keyword:"type",params:{type: "string"},schema:schema2.properties.retention_class.type,parentSchema:schema2.properties.retention_class,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs15 = errors;
const vSchema2 = schema2.properties.retention_class.enum;
if(!((data6 === "persistent") || (data6 === "temporary"))){
const err17 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/enum",keyword:"enum",params:{allowedValues: schema2.properties.retention_class.enum},schema:schema2.properties.retention_class.enum,parentSchema:schema2.properties.retention_class,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.expires_at !== undefined){
let data7 = data.expires_at;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err18 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/type",keyword:"type",params:{type: schema2.properties.expires_at.type},schema:schema2.properties.expires_at.type,parentSchema:schema2.properties.expires_at,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats6(data7))){
const err19 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema2.properties.expires_at,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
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
if(func1(data8) > 120){
const err20 = {instancePath:instancePath+"/payload_schema",schemaPath:"#/properties/payload_schema/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema2.properties.payload_schema,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/payload_schema",schemaPath:"#/properties/payload_schema/type",keyword:"type",params:{type: "string"},schema:schema2.properties.payload_schema.type,parentSchema:schema2.properties.payload_schema,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid0 = _errs18 === errors;
}
if(data.payload_schema_version !== undefined){
let data9 = data.payload_schema_version;
const _errs20 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err22 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.payload_schema_version.type,parentSchema:schema2.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs21 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err23 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data9 < 1 || isNaN(data9)){
const err24 = {instancePath:instancePath+"/payload_schema_version",schemaPath:"#/properties/payload_schema_version/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.payload_schema_version,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
for(const key1 in data10){
if(!(((((key1 === "title") || (key1 === "blocks")) || (key1 === "sheets")) || (key1 === "slides")) || (key1 === "fields"))){
const err25 = {instancePath:instancePath+"/canonical_payload",schemaPath:"#/properties/canonical_payload/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.canonical_payload,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data10.title !== undefined){
let data11 = data10.title;
const _errs25 = errors;
if(typeof data11 !== "string"){
const err26 = {instancePath:instancePath+"/canonical_payload/title",schemaPath:"#/properties/canonical_payload/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.title.type,parentSchema:schema2.properties.canonical_payload.properties.title,data:data11};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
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
let valid3 = true;
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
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
const err27 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data13.type === undefined){
const err28 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data13.level === undefined){
const err29 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "level"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data13.inlines === undefined){
const err30 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs34 = errors;
for(const key2 in data13){
if(!((((key2 === "id") || (key2 === "type")) || (key2 === "level")) || (key2 === "inlines"))){
const err31 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data13.id !== undefined){
let data14 = data13.id;
const _errs35 = errors;
const _errs36 = errors;
if(typeof data14 === "string"){
if(func1(data14) > 200){
const err32 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(func1(data14) < 1){
const err33 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.id,data:data14};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid6 = _errs35 === errors;
}
if(data13.type !== undefined){
let data15 = data13.type;
const _errs37 = errors;
if("heading" !== data15){
const err35 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/type/const",keyword:"const",params:{allowedValue: "heading"},schema:"heading",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.type,data:data15};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid6 = _errs37 === errors;
}
if(data13.level !== undefined){
let data16 = data13.level;
const _errs38 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err36 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs39 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 6 || isNaN(data16)){
const err37 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/maximum",keyword:"maximum",params:{comparison: "<=", limit: 6},schema:6,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err38 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/level",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/level/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.level,data:data16};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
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
let valid8 = true;
const len1 = data17.length;
for(let i1=0; i1<len1; i1++){
let data18 = data17[i1];
const _errs42 = errors;
const _errs43 = errors;
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.text === undefined){
const err39 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs44 = errors;
for(const key3 in data18){
if(!((key3 === "text") || (key3 === "marks"))){
const err40 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data18.text !== undefined){
let data19 = data18.text;
const _errs45 = errors;
if(typeof data19 !== "string"){
const err41 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.text,data:data19};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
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
const err42 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.properties.marks,data:data20};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid9 = _errs47 === errors;
}
}
else {
const err43 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i1,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.items,data:data18};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
var valid7 = _errs42 === errors;
if(!valid7){
valid8 = false;
}
}
}
else {
const err44 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].properties.inlines,data:data17};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid6 = _errs40 === errors;
}
}
else {
const err45 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/0/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[0],data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid5 = _errs32 === errors;
var props0 = true;
valid4 = valid5;
}
else if(tag0 === "paragraph"){
const _errs50 = errors;
const _errs51 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err46 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
if(data13.type === undefined){
const err47 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data13.inlines === undefined){
const err48 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const _errs52 = errors;
for(const key4 in data13){
if(!(((key4 === "id") || (key4 === "type")) || (key4 === "inlines"))){
const err49 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data13.id !== undefined){
let data21 = data13.id;
const _errs53 = errors;
const _errs54 = errors;
if(typeof data21 === "string"){
if(func1(data21) > 200){
const err50 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(func1(data21) < 1){
const err51 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.id,data:data21};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
var valid11 = _errs53 === errors;
}
if(data13.type !== undefined){
let data22 = data13.type;
const _errs55 = errors;
if("paragraph" !== data22){
const err53 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/type/const",keyword:"const",params:{allowedValue: "paragraph"},schema:"paragraph",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.type,data:data22};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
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
let valid13 = true;
const len2 = data23.length;
for(let i2=0; i2<len2; i2++){
let data24 = data23[i2];
const _errs58 = errors;
const _errs59 = errors;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.text === undefined){
const err54 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
const _errs60 = errors;
for(const key5 in data24){
if(!((key5 === "text") || (key5 === "marks"))){
const err55 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
if(data24.text !== undefined){
let data25 = data24.text;
const _errs61 = errors;
if(typeof data25 !== "string"){
const err56 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.text,data:data25};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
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
const err57 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.properties.marks,data:data26};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
var valid14 = _errs63 === errors;
}
}
else {
const err58 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i2,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.items,data:data24};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
var valid12 = _errs58 === errors;
if(!valid12){
valid13 = false;
}
}
}
else {
const err59 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].properties.inlines,data:data23};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid11 = _errs56 === errors;
}
}
else {
const err60 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/1/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[1],data:data13};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var valid10 = _errs50 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid10;
}
else if(tag0 === "quote"){
const _errs66 = errors;
const _errs67 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err61 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(data13.type === undefined){
const err62 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(data13.inlines === undefined){
const err63 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
const _errs68 = errors;
for(const key6 in data13){
if(!(((key6 === "id") || (key6 === "type")) || (key6 === "inlines"))){
const err64 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data13.id !== undefined){
let data27 = data13.id;
const _errs69 = errors;
const _errs70 = errors;
if(typeof data27 === "string"){
if(func1(data27) > 200){
const err65 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
if(func1(data27) < 1){
const err66 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
else {
const err67 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.id,data:data27};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
var valid16 = _errs69 === errors;
}
if(data13.type !== undefined){
let data28 = data13.type;
const _errs71 = errors;
if("quote" !== data28){
const err68 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/type/const",keyword:"const",params:{allowedValue: "quote"},schema:"quote",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.type,data:data28};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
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
let valid18 = true;
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
const _errs74 = errors;
const _errs75 = errors;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.text === undefined){
const err69 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
const _errs76 = errors;
for(const key7 in data30){
if(!((key7 === "text") || (key7 === "marks"))){
const err70 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data30.text !== undefined){
let data31 = data30.text;
const _errs77 = errors;
if(typeof data31 !== "string"){
const err71 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.text,data:data31};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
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
const err72 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.properties.marks,data:data32};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
var valid19 = _errs79 === errors;
}
}
else {
const err73 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines/" + i3,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.items,data:data30};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid17 = _errs74 === errors;
if(!valid17){
valid18 = false;
}
}
}
else {
const err74 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].properties.inlines,data:data29};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var valid16 = _errs72 === errors;
}
}
else {
const err75 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[2],data:data13};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
var valid15 = _errs66 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid15;
}
else if(tag0 === "list"){
const _errs82 = errors;
const _errs83 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err76 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
if(data13.type === undefined){
const err77 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
if(data13.items === undefined){
const err78 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/required",keyword:"required",params:{missingProperty: "items"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
const _errs84 = errors;
for(const key8 in data13){
if(!((((key8 === "id") || (key8 === "type")) || (key8 === "ordered")) || (key8 === "items"))){
const err79 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
if(data13.id !== undefined){
let data33 = data13.id;
const _errs85 = errors;
const _errs86 = errors;
if(typeof data33 === "string"){
if(func1(data33) > 200){
const err80 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(func1(data33) < 1){
const err81 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
else {
const err82 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.id,data:data33};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
var valid21 = _errs85 === errors;
}
if(data13.type !== undefined){
let data34 = data13.type;
const _errs87 = errors;
if("list" !== data34){
const err83 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/type/const",keyword:"const",params:{allowedValue: "list"},schema:"list",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.type,data:data34};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var valid21 = _errs87 === errors;
}
if(data13.ordered !== undefined){
let data35 = data13.ordered;
const _errs88 = errors;
if(typeof data35 !== "boolean"){
const err84 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/ordered",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/ordered/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.ordered.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.ordered,data:data35};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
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
let valid23 = true;
const len4 = data36.length;
for(let i4=0; i4<len4; i4++){
let data37 = data36[i4];
const _errs92 = errors;
const _errs93 = errors;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.inlines === undefined){
const err85 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
const _errs94 = errors;
for(const key9 in data37){
if(!((key9 === "inlines") || (key9 === "children"))){
const err86 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
if(data37.inlines !== undefined){
let data38 = data37.inlines;
const _errs95 = errors;
const _errs96 = errors;
if(Array.isArray(data38)){
let valid26 = true;
const len5 = data38.length;
for(let i5=0; i5<len5; i5++){
let data39 = data38[i5];
const _errs97 = errors;
const _errs98 = errors;
if(data39 && typeof data39 == "object" && !Array.isArray(data39)){
if(data39.text === undefined){
const err87 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
const _errs99 = errors;
for(const key10 in data39){
if(!((key10 === "text") || (key10 === "marks"))){
const err88 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
}
if(data39.text !== undefined){
let data40 = data39.text;
const _errs100 = errors;
if(typeof data40 !== "string"){
const err89 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.text,data:data40};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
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
const err90 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.properties.marks,data:data41};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
var valid27 = _errs102 === errors;
}
}
else {
const err91 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines/" + i5,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.items,data:data39};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
var valid25 = _errs97 === errors;
if(!valid25){
valid26 = false;
}
}
}
else {
const err92 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.inlines,data:data38};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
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
let valid29 = true;
const len6 = data42.length;
for(let i6=0; i6<len6; i6++){
let data43 = data42[i6];
const _errs107 = errors;
if(!(validate3(data43, {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/children/" + i6,parentData:data42,parentDataProperty:i6,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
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
else {
const err93 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4+"/children",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/properties/children/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.children.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.properties.children,data:data42};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
var valid24 = _errs105 === errors;
}
}
else {
const err94 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items/" + i4,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.items,data:data37};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
var valid22 = _errs92 === errors;
if(!valid22){
valid23 = false;
}
}
}
else {
const err95 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/items",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/properties/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].properties.items,data:data36};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
var valid21 = _errs90 === errors;
}
}
else {
const err96 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/3/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[3],data:data13};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
var valid20 = _errs82 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid20;
}
else if(tag0 === "table"){
const _errs108 = errors;
const _errs109 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err97 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
if(data13.type === undefined){
const err98 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
if(data13.columns === undefined){
const err99 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "columns"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
if(data13.rows === undefined){
const err100 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
const _errs110 = errors;
for(const key11 in data13){
if(!((((key11 === "id") || (key11 === "type")) || (key11 === "columns")) || (key11 === "rows"))){
const err101 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
if(data13.id !== undefined){
let data44 = data13.id;
const _errs111 = errors;
const _errs112 = errors;
if(typeof data44 === "string"){
if(func1(data44) > 200){
const err102 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(func1(data44) < 1){
const err103 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
}
else {
const err104 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.id,data:data44};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
var valid31 = _errs111 === errors;
}
if(data13.type !== undefined){
let data45 = data13.type;
const _errs113 = errors;
if("table" !== data45){
const err105 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/type/const",keyword:"const",params:{allowedValue: "table"},schema:"table",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.type,data:data45};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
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
const err106 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/maxItems",keyword:"maxItems",params:{limit: 63},schema:63,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns,data:data46};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
let valid33 = true;
const len7 = data46.length;
for(let i7=0; i7<len7; i7++){
let data47 = data46[i7];
const _errs116 = errors;
const _errs117 = errors;
let valid34 = false;
const _errs118 = errors;
if((typeof data47 !== "string") && (!((typeof data47 == "number") && (isFinite(data47))))){
const err107 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[0],data:data47};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
const _errs119 = errors;
var _valid0 = _errs118 === errors;
valid34 = valid34 || _valid0;
if(_valid0){
}
const _errs120 = errors;
const _errs121 = errors;
if(Array.isArray(data47)){
let valid36 = true;
const len8 = data47.length;
for(let i8=0; i8<len8; i8++){
let data48 = data47[i8];
const _errs122 = errors;
const _errs123 = errors;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
if(data48.text === undefined){
const err108 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
const _errs124 = errors;
for(const key12 in data48){
if(!((key12 === "text") || (key12 === "marks"))){
const err109 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data48.text !== undefined){
let data49 = data48.text;
const _errs125 = errors;
if(typeof data49 !== "string"){
const err110 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.text,data:data49};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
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
const err111 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.properties.marks,data:data50};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
var valid37 = _errs127 === errors;
}
}
else {
const err112 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/" + i8,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].items,data:data48};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
var valid35 = _errs122 === errors;
if(!valid35){
valid36 = false;
}
}
}
else {
const err113 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[1],data:data47};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
var _valid0 = _errs120 === errors;
valid34 = valid34 || _valid0;
if(_valid0){
var items0 = true;
}
const _errs130 = errors;
const _errs131 = errors;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
if(data47.inlines === undefined){
const err114 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
const _errs132 = errors;
for(const key13 in data47){
if(!(key13 === "inlines")){
const err115 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
if(data47.inlines !== undefined){
let data51 = data47.inlines;
const _errs133 = errors;
const _errs134 = errors;
if(Array.isArray(data51)){
let valid40 = true;
const len9 = data51.length;
for(let i9=0; i9<len9; i9++){
let data52 = data51[i9];
const _errs135 = errors;
const _errs136 = errors;
if(data52 && typeof data52 == "object" && !Array.isArray(data52)){
if(data52.text === undefined){
const err116 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
const _errs137 = errors;
for(const key14 in data52){
if(!((key14 === "text") || (key14 === "marks"))){
const err117 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data52.text !== undefined){
let data53 = data52.text;
const _errs138 = errors;
if(typeof data53 !== "string"){
const err118 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.text,data:data53};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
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
const err119 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.properties.marks,data:data54};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
var valid41 = _errs140 === errors;
}
}
else {
const err120 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines/" + i9,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.items,data:data52};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
var valid39 = _errs135 === errors;
if(!valid39){
valid40 = false;
}
}
}
else {
const err121 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].properties.inlines,data:data51};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
var valid38 = _errs133 === errors;
}
}
else {
const err122 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf[2],data:data47};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
var _valid0 = _errs130 === errors;
valid34 = valid34 || _valid0;
if(_valid0){
var props1 = true;
}
if(!valid34){
const err123 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns/" + i7,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items.anyOf,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.items,data:data47};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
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
var valid32 = _errs116 === errors;
if(!valid32){
valid33 = false;
}
}
}
else {
const err124 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/columns",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/columns/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.columns,data:data46};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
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
let valid43 = true;
const len10 = data55.length;
for(let i10=0; i10<len10; i10++){
let data56 = data55[i10];
const _errs145 = errors;
const _errs146 = errors;
if(Array.isArray(data56)){
let valid45 = true;
const len11 = data56.length;
for(let i11=0; i11<len11; i11++){
let data57 = data56[i11];
const _errs147 = errors;
const _errs148 = errors;
let valid46 = false;
const _errs149 = errors;
if((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57))))){
const err125 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/0/type",keyword:"type",params:{type: schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[0],data:data57};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
const _errs150 = errors;
var _valid1 = _errs149 === errors;
valid46 = valid46 || _valid1;
if(_valid1){
}
const _errs151 = errors;
const _errs152 = errors;
if(Array.isArray(data57)){
let valid48 = true;
const len12 = data57.length;
for(let i12=0; i12<len12; i12++){
let data58 = data57[i12];
const _errs153 = errors;
const _errs154 = errors;
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(data58.text === undefined){
const err126 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
const _errs155 = errors;
for(const key15 in data58){
if(!((key15 === "text") || (key15 === "marks"))){
const err127 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
if(data58.text !== undefined){
let data59 = data58.text;
const _errs156 = errors;
if(typeof data59 !== "string"){
const err128 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.text,data:data59};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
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
const err129 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.properties.marks,data:data60};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
var valid49 = _errs158 === errors;
}
}
else {
const err130 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/" + i12,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].items,data:data58};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
var valid47 = _errs153 === errors;
if(!valid47){
valid48 = false;
}
}
}
else {
const err131 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[1],data:data57};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
var _valid1 = _errs151 === errors;
valid46 = valid46 || _valid1;
if(_valid1){
var items1 = true;
}
const _errs161 = errors;
const _errs162 = errors;
if(data57 && typeof data57 == "object" && !Array.isArray(data57)){
if(data57.inlines === undefined){
const err132 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/required",keyword:"required",params:{missingProperty: "inlines"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
const _errs163 = errors;
for(const key16 in data57){
if(!(key16 === "inlines")){
const err133 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data57.inlines !== undefined){
let data61 = data57.inlines;
const _errs164 = errors;
const _errs165 = errors;
if(Array.isArray(data61)){
let valid52 = true;
const len13 = data61.length;
for(let i13=0; i13<len13; i13++){
let data62 = data61[i13];
const _errs166 = errors;
const _errs167 = errors;
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.text === undefined){
const err134 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
const _errs168 = errors;
for(const key17 in data62){
if(!((key17 === "text") || (key17 === "marks"))){
const err135 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data62.text !== undefined){
let data63 = data62.text;
const _errs169 = errors;
if(typeof data63 !== "string"){
const err136 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.text,data:data63};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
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
const err137 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13+"/marks",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/properties/marks/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.properties.marks,data:data64};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
var valid53 = _errs171 === errors;
}
}
else {
const err138 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines/" + i13,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.items,data:data62};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
var valid51 = _errs166 === errors;
if(!valid51){
valid52 = false;
}
}
}
else {
const err139 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11+"/inlines",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/properties/inlines/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].properties.inlines,data:data61};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
var valid50 = _errs164 === errors;
}
}
else {
const err140 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf/2/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf[2],data:data57};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
var _valid1 = _errs161 === errors;
valid46 = valid46 || _valid1;
if(_valid1){
var props2 = true;
}
if(!valid46){
const err141 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10+"/" + i11,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/items/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items.anyOf,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.items,data:data57};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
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
var valid44 = _errs147 === errors;
if(!valid44){
valid45 = false;
}
}
}
else {
const err142 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows/" + i10,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.items,data:data56};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
var valid42 = _errs145 === errors;
if(!valid42){
valid43 = false;
}
}
}
else {
const err143 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/rows",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].properties.rows,data:data55};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
var valid31 = _errs143 === errors;
}
}
else {
const err144 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/4/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[4],data:data13};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
var valid30 = _errs108 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid30;
}
else if(tag0 === "code"){
const _errs174 = errors;
const _errs175 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err145 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
if(data13.type === undefined){
const err146 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
if(data13.text === undefined){
const err147 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/required",keyword:"required",params:{missingProperty: "text"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
const _errs176 = errors;
for(const key18 in data13){
if(!((((key18 === "id") || (key18 === "type")) || (key18 === "language")) || (key18 === "text"))){
const err148 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data13.id !== undefined){
let data65 = data13.id;
const _errs177 = errors;
const _errs178 = errors;
if(typeof data65 === "string"){
if(func1(data65) > 200){
const err149 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
if(func1(data65) < 1){
const err150 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
else {
const err151 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.id,data:data65};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
var valid55 = _errs177 === errors;
}
if(data13.type !== undefined){
let data66 = data13.type;
const _errs179 = errors;
if("code" !== data66){
const err152 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/type/const",keyword:"const",params:{allowedValue: "code"},schema:"code",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.type,data:data66};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
var valid55 = _errs179 === errors;
}
if(data13.language !== undefined){
let data67 = data13.language;
const _errs180 = errors;
if((typeof data67 !== "string") && (data67 !== null)){
const err153 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/language",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/language/type",keyword:"type",params:{type: schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language.type},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.language,data:data67};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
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
const err154 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/text",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/properties/text/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.text.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].properties.text,data:data68};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
const _errs183 = errors;
var valid55 = _errs182 === errors;
}
}
else {
const err155 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/5/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[5],data:data13};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
var valid54 = _errs174 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid54;
}
else if(tag0 === "divider"){
const _errs184 = errors;
const _errs185 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err156 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
if(data13.type === undefined){
const err157 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
const _errs186 = errors;
for(const key19 in data13){
if(!((key19 === "id") || (key19 === "type"))){
const err158 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data13.id !== undefined){
let data69 = data13.id;
const _errs187 = errors;
const _errs188 = errors;
if(typeof data69 === "string"){
if(func1(data69) > 200){
const err159 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
if(func1(data69) < 1){
const err160 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
else {
const err161 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.id,data:data69};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
var valid57 = _errs187 === errors;
}
if(data13.type !== undefined){
let data70 = data13.type;
const _errs189 = errors;
if("divider" !== data70){
const err162 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/properties/type/const",keyword:"const",params:{allowedValue: "divider"},schema:"divider",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].properties.type,data:data70};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
var valid57 = _errs189 === errors;
}
}
else {
const err163 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/6/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[6],data:data13};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
var valid56 = _errs184 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid56;
}
else if(tag0 === "page_break"){
const _errs190 = errors;
const _errs191 = errors;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.id === undefined){
const err164 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
if(data13.type === undefined){
const err165 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].required,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
const _errs192 = errors;
for(const key20 in data13){
if(!((key20 === "id") || (key20 === "type"))){
const err166 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},schema:false,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
if(data13.id !== undefined){
let data71 = data13.id;
const _errs193 = errors;
const _errs194 = errors;
if(typeof data71 === "string"){
if(func1(data71) > 200){
const err167 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
if(func1(data71) < 1){
const err168 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
else {
const err169 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/id",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.id,data:data71};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
var valid59 = _errs193 === errors;
}
if(data13.type !== undefined){
let data72 = data13.type;
const _errs195 = errors;
if("page_break" !== data72){
const err170 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0+"/type",schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/properties/type/const",keyword:"const",params:{allowedValue: "page_break"},schema:"page_break",parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].properties.type,data:data72};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
var valid59 = _errs195 === errors;
}
}
else {
const err171 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/oneOf/7/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7].type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items.oneOf[7],data:data13};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
var valid58 = _errs190 === errors;
if(props0 !== true){
props0 = true;
}
valid4 = valid58;
}
else {
const err172 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "mapping", tag: "type", tagValue: tag0},schema:schema2.properties.canonical_payload.properties.blocks.items.discriminator,parentSchema:schema2.properties.canonical_payload.properties.blocks.items,data:data13};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
else {
const err173 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/discriminator",keyword:"discriminator",params:{error: "tag", tag: "type", tagValue: tag0},schema:schema2.properties.canonical_payload.properties.blocks.items.discriminator,parentSchema:schema2.properties.canonical_payload.properties.blocks.items,data:data13};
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
const err174 = {instancePath:instancePath+"/canonical_payload/blocks/" + i0,schemaPath:"#/properties/canonical_payload/properties/blocks/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.blocks.items.type,parentSchema:schema2.properties.canonical_payload.properties.blocks.items,data:data13};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
var valid2 = _errs29 === errors;
if(!valid2){
valid3 = false;
}
}
}
else {
const err175 = {instancePath:instancePath+"/canonical_payload/blocks",schemaPath:"#/properties/canonical_payload/properties/blocks/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.blocks.type,parentSchema:schema2.properties.canonical_payload.properties.blocks,data:data12};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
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
const err176 = {instancePath:instancePath+"/canonical_payload/sheets",schemaPath:"#/properties/canonical_payload/properties/sheets/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.sheets,data:data73};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
let valid61 = true;
const len14 = data73.length;
for(let i14=0; i14<len14; i14++){
let data74 = data73[i14];
const _errs198 = errors;
const _errs199 = errors;
if(data74 && typeof data74 == "object" && !Array.isArray(data74)){
if(data74.id === undefined){
const err177 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema2.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
if(data74.name === undefined){
const err178 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema2.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
if(data74.rows === undefined){
const err179 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/required",keyword:"required",params:{missingProperty: "rows"},schema:schema2.properties.canonical_payload.properties.sheets.items.required,parentSchema:schema2.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
const _errs200 = errors;
for(const key21 in data74){
if(!(((key21 === "id") || (key21 === "name")) || (key21 === "rows"))){
const err180 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},schema:false,parentSchema:schema2.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
if(data74.id !== undefined){
let data75 = data74.id;
const _errs201 = errors;
const _errs202 = errors;
if(typeof data75 === "string"){
if(func1(data75) > 200){
const err181 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
if(func1(data75) < 1){
const err182 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
else {
const err183 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/id",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.sheets.items.properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.id,data:data75};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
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
if(func1(data76) > 31){
const err184 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 31},schema:31,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
if(func1(data76) < 1){
const err185 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
if(!pattern0.test(data76)){
const err186 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/pattern",keyword:"pattern",params:{pattern: "^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"},schema:"^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$",parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
else {
const err187 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/name",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.sheets.items.properties.name.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.name,data:data76};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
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
const err188 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/maxItems",keyword:"maxItems",params:{limit: 1048576},schema:1048576,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows,data:data77};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
let valid64 = true;
const len15 = data77.length;
for(let i15=0; i15<len15; i15++){
let data78 = data77[i15];
const _errs207 = errors;
const _errs208 = errors;
if(Array.isArray(data78)){
if(data78.length > 16384){
const err189 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/maxItems",keyword:"maxItems",params:{limit: 16384},schema:16384,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items,data:data78};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
let valid66 = true;
const len16 = data78.length;
for(let i16=0; i16<len16; i16++){
let data79 = data78[i16];
const _errs209 = errors;
if((((typeof data79 !== "string") && (!((typeof data79 == "number") && (isFinite(data79))))) && (typeof data79 !== "boolean")) && (data79 !== null)){
const err190 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15+"/" + i16,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/items/type",keyword:"type",params:{type: schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items.items.type},schema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items.items.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items.items,data:data79};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
const _errs210 = errors;
if(typeof data79 === "string"){
if(func1(data79) > 32767){
const err191 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15+"/" + i16,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/items/maxLength",keyword:"maxLength",params:{limit: 32767},schema:32767,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items.items,data:data79};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
var valid65 = _errs209 === errors;
if(!valid65){
valid66 = false;
}
}
}
else {
const err192 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows/" + i15,schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/items/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.items,data:data78};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
var valid63 = _errs207 === errors;
if(!valid63){
valid64 = false;
}
}
}
else {
const err193 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14+"/rows",schemaPath:"#/properties/canonical_payload/properties/sheets/items/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items.properties.rows,data:data77};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
var valid62 = _errs205 === errors;
}
}
else {
const err194 = {instancePath:instancePath+"/canonical_payload/sheets/" + i14,schemaPath:"#/properties/canonical_payload/properties/sheets/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.sheets.items.type,parentSchema:schema2.properties.canonical_payload.properties.sheets.items,data:data74};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
var valid60 = _errs198 === errors;
if(!valid60){
valid61 = false;
}
}
}
else {
const err195 = {instancePath:instancePath+"/canonical_payload/sheets",schemaPath:"#/properties/canonical_payload/properties/sheets/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.sheets.type,parentSchema:schema2.properties.canonical_payload.properties.sheets,data:data73};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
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
const err196 = {instancePath:instancePath+"/canonical_payload/slides",schemaPath:"#/properties/canonical_payload/properties/slides/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema2.properties.canonical_payload.properties.slides,data:data80};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
let valid68 = true;
const len17 = data80.length;
for(let i17=0; i17<len17; i17++){
let data81 = data80[i17];
const _errs213 = errors;
const _errs214 = errors;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.id === undefined){
const err197 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.slides.items.required,parentSchema:schema2.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
const _errs215 = errors;
for(const key22 in data81){
if(!(((((key22 === "id") || (key22 === "title")) || (key22 === "subtitle")) || (key22 === "bullets")) || (key22 === "notes"))){
const err198 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key22},schema:false,parentSchema:schema2.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
if(data81.id !== undefined){
let data82 = data81.id;
const _errs216 = errors;
const _errs217 = errors;
if(typeof data82 === "string"){
if(func1(data82) > 200){
const err199 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
if(func1(data82) < 1){
const err200 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
else {
const err201 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/id",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.id,data:data82};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
var valid69 = _errs216 === errors;
}
if(data81.title !== undefined){
let data83 = data81.title;
const _errs218 = errors;
if(typeof data83 !== "string"){
const err202 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/title",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/title/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.title.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.title,data:data83};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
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
const err203 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/subtitle",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/subtitle/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.subtitle.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.subtitle,data:data84};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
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
let valid71 = true;
const len18 = data85.length;
for(let i18=0; i18<len18; i18++){
let data86 = data85[i18];
const _errs224 = errors;
if(typeof data86 !== "string"){
const err204 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/bullets/" + i18,schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/bullets/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.bullets.items.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.bullets.items,data:data86};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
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
else {
const err205 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/bullets",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/bullets/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.bullets.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.bullets,data:data85};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
var valid69 = _errs222 === errors;
}
if(data81.notes !== undefined){
let data87 = data81.notes;
const _errs226 = errors;
if(typeof data87 !== "string"){
const err206 = {instancePath:instancePath+"/canonical_payload/slides/" + i17+"/notes",schemaPath:"#/properties/canonical_payload/properties/slides/items/properties/notes/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.slides.items.properties.notes.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items.properties.notes,data:data87};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
const _errs227 = errors;
var valid69 = _errs226 === errors;
}
}
else {
const err207 = {instancePath:instancePath+"/canonical_payload/slides/" + i17,schemaPath:"#/properties/canonical_payload/properties/slides/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.slides.items.type,parentSchema:schema2.properties.canonical_payload.properties.slides.items,data:data81};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
var valid67 = _errs213 === errors;
if(!valid67){
valid68 = false;
}
}
}
else {
const err208 = {instancePath:instancePath+"/canonical_payload/slides",schemaPath:"#/properties/canonical_payload/properties/slides/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.slides.type,parentSchema:schema2.properties.canonical_payload.properties.slides,data:data80};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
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
const err209 = {instancePath:instancePath+"/canonical_payload/fields",schemaPath:"#/properties/canonical_payload/properties/fields/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema2.properties.canonical_payload.properties.fields,data:data88};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
let valid73 = true;
const len19 = data88.length;
for(let i19=0; i19<len19; i19++){
let data89 = data88[i19];
const _errs230 = errors;
const _errs231 = errors;
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.id === undefined){
const err210 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema2.properties.canonical_payload.properties.fields.items.required,parentSchema:schema2.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
if(data89.type === undefined){
const err211 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.canonical_payload.properties.fields.items.required,parentSchema:schema2.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
if(data89.label === undefined){
const err212 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/required",keyword:"required",params:{missingProperty: "label"},schema:schema2.properties.canonical_payload.properties.fields.items.required,parentSchema:schema2.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
const _errs232 = errors;
for(const key23 in data89){
if(!((((((key23 === "id") || (key23 === "type")) || (key23 === "label")) || (key23 === "help")) || (key23 === "required")) || (key23 === "options"))){
const err213 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key23},schema:false,parentSchema:schema2.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
if(data89.id !== undefined){
let data90 = data89.id;
const _errs233 = errors;
const _errs234 = errors;
if(typeof data90 === "string"){
if(func1(data90) > 200){
const err214 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
if(func1(data90) < 1){
const err215 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
else {
const err216 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/id",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.id.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.id,data:data90};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
var valid74 = _errs233 === errors;
}
if(data89.type !== undefined){
let data91 = data89.type;
const _errs235 = errors;
if(typeof data91 !== "string"){
const err217 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/type",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.type.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.type,data:data91};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
const _errs236 = errors;
const vSchema3 = schema2.properties.canonical_payload.properties.fields.items.properties.type.enum;
if(!((((((((data91 === "text") || (data91 === "long_text")) || (data91 === "number")) || (data91 === "date")) || (data91 === "email")) || (data91 === "checkbox")) || (data91 === "choice")) || (data91 === "multiple_choice"))){
const err218 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/type",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema2.properties.canonical_payload.properties.fields.items.properties.type.enum},schema:schema2.properties.canonical_payload.properties.fields.items.properties.type.enum,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.type,data:data91};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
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
if(func1(data92) < 1){
const err219 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/label",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.label,data:data92};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
else {
const err220 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/label",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/label/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.label.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.label,data:data92};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid74 = _errs237 === errors;
}
if(data89.help !== undefined){
let data93 = data89.help;
const _errs239 = errors;
if(typeof data93 !== "string"){
const err221 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/help",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/help/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.help.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.help,data:data93};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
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
const err222 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/required",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.required.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.required,data:data94};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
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
const err223 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
let valid76 = true;
const len20 = data95.length;
for(let i20=0; i20<len20; i20++){
let data96 = data95[i20];
const _errs245 = errors;
const _errs246 = errors;
if(typeof data96 === "string"){
if(func1(data96) < 1){
const err224 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options/" + i20,schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.options.items,data:data96};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
else {
const err225 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options/" + i20,schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.options.items.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.options.items,data:data96};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
var valid75 = _errs245 === errors;
if(!valid75){
valid76 = false;
}
}
let valid77;
let i21 = data95.length;
let j0;
valid77 = true;
if(i21 > 1){
const indices0 = {};
for(;i21--;){
let item0 = data95[i21];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err226 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/uniqueItems",keyword:"uniqueItems",params:{i: i21, j: j0},schema:true,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
valid77 = false;
break;
}
indices0[item0] = i21;
}
}
}
else {
const err227 = {instancePath:instancePath+"/canonical_payload/fields/" + i19+"/options",schemaPath:"#/properties/canonical_payload/properties/fields/items/properties/options/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.fields.items.properties.options.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items.properties.options,data:data95};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
var valid74 = _errs243 === errors;
}
}
else {
const err228 = {instancePath:instancePath+"/canonical_payload/fields/" + i19,schemaPath:"#/properties/canonical_payload/properties/fields/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.properties.fields.items.type,parentSchema:schema2.properties.canonical_payload.properties.fields.items,data:data89};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
var valid72 = _errs230 === errors;
if(!valid72){
valid73 = false;
}
}
}
else {
const err229 = {instancePath:instancePath+"/canonical_payload/fields",schemaPath:"#/properties/canonical_payload/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema2.properties.canonical_payload.properties.fields.type,parentSchema:schema2.properties.canonical_payload.properties.fields,data:data88};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
var valid1 = _errs228 === errors;
}
}
else {
const err230 = {instancePath:instancePath+"/canonical_payload",schemaPath:"#/properties/canonical_payload/type",keyword:"type",params:{type: "object"},schema:schema2.properties.canonical_payload.type,parentSchema:schema2.properties.canonical_payload,data:data10};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
var valid0 = _errs22 === errors;
}
}
else {
const err231 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}
validate2.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_download = validate5;
const schema4 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"rendition_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate5.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema4.required,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "rendition_id"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema4,data};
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
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema4.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.artifact_id.type,parentSchema:schema4.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/rendition_id",schemaPath:"#/properties/rendition_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema4.properties.rendition_id,data:data1};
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
const err5 = {instancePath:instancePath+"/rendition_id",schemaPath:"#/properties/rendition_id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.rendition_id.type,parentSchema:schema4.properties.rendition_id,data:data1};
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
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}
validate5.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_get = validate6;
const schema5 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"revision_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate6.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema5.required,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "revision_id"))){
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
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema5.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema5.properties.artifact_id.type,parentSchema:schema5.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema5.properties.revision_id,data:data1};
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
const err5 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/type",keyword:"type",params:{type: "string"},schema:schema5.properties.revision_id.type,parentSchema:schema5.properties.revision_id,data:data1};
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
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}
validate6.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_list = validate7;
const schema6 = {"type":"object","properties":{"parent_folder_id":{"type":["string","null"],"format":"uuid"},"kinds":{"type":"array","minItems":1,"maxItems":11,"uniqueItems":true,"items":{"type":"string","enum":["folder","block_document","workbook","presentation","pdf","image","video","audio","custom_view","form","generic_file"]}},"category":{"type":"string"},"origin_svc_id":{"type":"string"},"owner_user_id":{"type":"string","format":"uuid"},"lifecycle_state":{"type":"string","enum":["active","archived"],"default":"active"},"retention_class":{"type":"string","enum":["persistent","temporary"]},"scope":{"type":"string","enum":["mine","workspace","all"]},"visibility_label":{"type":"string","enum":["private","shared","workspace"]},"limit":{"type":"integer","minimum":1,"maximum":50,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate7.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.lifecycle_state === undefined){
data.lifecycle_state = "active";
}
if(data.limit === undefined){
data.limit = 50;
}
const _errs1 = errors;
for(const key0 in data){
if(!(func0.call(schema6.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema6,data};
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
const err1 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema6.properties.parent_folder_id.type},schema:schema6.properties.parent_folder_id.type,parentSchema:schema6.properties.parent_folder_id,data:data0};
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
const err2 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema6.properties.parent_folder_id,data:data0};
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
const err3 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/maxItems",keyword:"maxItems",params:{limit: 11},schema:11,parentSchema:schema6.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
let valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.kinds.items.type,parentSchema:schema6.properties.kinds.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema6.properties.kinds.items.enum;
if(!(((((((((((data2 === "folder") || (data2 === "block_document")) || (data2 === "workbook")) || (data2 === "presentation")) || (data2 === "pdf")) || (data2 === "image")) || (data2 === "video")) || (data2 === "audio")) || (data2 === "custom_view")) || (data2 === "form")) || (data2 === "generic_file"))){
const err6 = {instancePath:instancePath+"/kinds/" + i0,schemaPath:"#/properties/kinds/items/enum",keyword:"enum",params:{allowedValues: schema6.properties.kinds.items.enum},schema:schema6.properties.kinds.items.enum,parentSchema:schema6.properties.kinds.items,data:data2};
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
let valid3;
let i1 = data1.length;
let j0;
valid3 = true;
if(i1 > 1){
const indices0 = {};
for(;i1--;){
let item0 = data1[i1];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err7 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/uniqueItems",keyword:"uniqueItems",params:{i: i1, j: j0},schema:true,parentSchema:schema6.properties.kinds,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
valid3 = false;
break;
}
indices0[item0] = i1;
}
}
}
else {
const err8 = {instancePath:instancePath+"/kinds",schemaPath:"#/properties/kinds/type",keyword:"type",params:{type: "array"},schema:schema6.properties.kinds.type,parentSchema:schema6.properties.kinds,data:data1};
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
const err9 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: "string"},schema:schema6.properties.category.type,parentSchema:schema6.properties.category,data:data3};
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
const err10 = {instancePath:instancePath+"/origin_svc_id",schemaPath:"#/properties/origin_svc_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.origin_svc_id.type,parentSchema:schema6.properties.origin_svc_id,data:data4};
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
const err11 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema6.properties.owner_user_id,data:data5};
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
const err12 = {instancePath:instancePath+"/owner_user_id",schemaPath:"#/properties/owner_user_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.owner_user_id.type,parentSchema:schema6.properties.owner_user_id,data:data5};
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
const err13 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/type",keyword:"type",params:{type: "string"},schema:schema6.properties.lifecycle_state.type,parentSchema:schema6.properties.lifecycle_state,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs15 = errors;
const vSchema1 = schema6.properties.lifecycle_state.enum;
if(!((data6 === "active") || (data6 === "archived"))){
const err14 = {instancePath:instancePath+"/lifecycle_state",schemaPath:"#/properties/lifecycle_state/enum",keyword:"enum",params:{allowedValues: schema6.properties.lifecycle_state.enum},schema:schema6.properties.lifecycle_state.enum,parentSchema:schema6.properties.lifecycle_state,data:data6};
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
const err15 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/type",keyword:"type",params:{type: "string"},schema:schema6.properties.retention_class.type,parentSchema:schema6.properties.retention_class,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs17 = errors;
const vSchema2 = schema6.properties.retention_class.enum;
if(!((data7 === "persistent") || (data7 === "temporary"))){
const err16 = {instancePath:instancePath+"/retention_class",schemaPath:"#/properties/retention_class/enum",keyword:"enum",params:{allowedValues: schema6.properties.retention_class.enum},schema:schema6.properties.retention_class.enum,parentSchema:schema6.properties.retention_class,data:data7};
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
const err17 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},schema:schema6.properties.scope.type,parentSchema:schema6.properties.scope,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs19 = errors;
const vSchema3 = schema6.properties.scope.enum;
if(!(((data8 === "mine") || (data8 === "workspace")) || (data8 === "all"))){
const err18 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues: schema6.properties.scope.enum},schema:schema6.properties.scope.enum,parentSchema:schema6.properties.scope,data:data8};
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
const err19 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/type",keyword:"type",params:{type: "string"},schema:schema6.properties.visibility_label.type,parentSchema:schema6.properties.visibility_label,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs21 = errors;
const vSchema4 = schema6.properties.visibility_label.enum;
if(!(((data9 === "private") || (data9 === "shared")) || (data9 === "workspace"))){
const err20 = {instancePath:instancePath+"/visibility_label",schemaPath:"#/properties/visibility_label/enum",keyword:"enum",params:{allowedValues: schema6.properties.visibility_label.enum},schema:schema6.properties.visibility_label.enum,parentSchema:schema6.properties.visibility_label,data:data9};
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
const err21 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.limit.type,parentSchema:schema6.properties.limit,data:data10};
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
const err22 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},schema:50,parentSchema:schema6.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err23 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema6.properties.limit,data:data10};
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
const err24 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema6.properties.cursor.type,parentSchema:schema6.properties.cursor,data:data11};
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
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}
validate7.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_metadata_update = validate8;
const schema7 = {"type":"object","required":["artifact_id","expected_updated_at"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"expected_updated_at":{"type":"string","format":"date-time"},"title":{"type":"string","minLength":1},"description":{"type":"string","maxLength":16384},"category":{"type":["string","null"],"minLength":1,"maxLength":120},"expires_at":{"type":["string","null"],"format":"date-time"}},"additionalProperties":false};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate8.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
if(data.expected_updated_at === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_updated_at"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((((((key0 === "artifact_id") || (key0 === "expected_updated_at")) || (key0 === "title")) || (key0 === "description")) || (key0 === "category")) || (key0 === "expires_at"))){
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
if(data.expected_updated_at !== undefined){
let data1 = data.expected_updated_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats6(data1))){
const err5 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.expected_updated_at,data:data1};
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
const err6 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema7.properties.expected_updated_at.type,parentSchema:schema7.properties.expected_updated_at,data:data1};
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
if(func1(data2) < 1){
const err7 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema7.properties.title,data:data2};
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
const err8 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema7.properties.title.type,parentSchema:schema7.properties.title,data:data2};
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
if(func1(data3) > 16384){
const err9 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 16384},schema:16384,parentSchema:schema7.properties.description,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},schema:schema7.properties.description.type,parentSchema:schema7.properties.description,data:data3};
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
if(data.category !== undefined){
let data4 = data.category;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err11 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema7.properties.category.type},schema:schema7.properties.category.type,parentSchema:schema7.properties.category,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs11 = errors;
if(typeof data4 === "string"){
if(func1(data4) > 120){
const err12 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema7.properties.category,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(func1(data4) < 1){
const err13 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema7.properties.category,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
if(data.expires_at !== undefined){
let data5 = data.expires_at;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err14 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/type",keyword:"type",params:{type: schema7.properties.expires_at.type},schema:schema7.properties.expires_at.type,parentSchema:schema7.properties.expires_at,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats6(data5))){
const err15 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.expires_at,data:data5};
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
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}
validate8.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_move = validate9;
const schema8 = {"type":"object","required":["artifact_id","destination_folder_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"destination_folder_id":{"type":["string","null"],"format":"uuid"},"permission_strategy":{"type":"string","const":"preserve_effective"},"widening_confirmation":{"type":"object","required":["mode","decision_token"],"properties":{"mode":{"type":"string","const":"accept_destination_inheritance"},"decision_token":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate9.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
if(data.destination_folder_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "destination_folder_id"},schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "artifact_id") || (key0 === "destination_folder_id")) || (key0 === "permission_strategy")) || (key0 === "widening_confirmation"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema8,data};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema8.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.artifact_id.type,parentSchema:schema8.properties.artifact_id,data:data0};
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
const err5 = {instancePath:instancePath+"/destination_folder_id",schemaPath:"#/properties/destination_folder_id/type",keyword:"type",params:{type: schema8.properties.destination_folder_id.type},schema:schema8.properties.destination_folder_id.type,parentSchema:schema8.properties.destination_folder_id,data:data1};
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
const err6 = {instancePath:instancePath+"/destination_folder_id",schemaPath:"#/properties/destination_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema8.properties.destination_folder_id,data:data1};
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
const err7 = {instancePath:instancePath+"/permission_strategy",schemaPath:"#/properties/permission_strategy/type",keyword:"type",params:{type: "string"},schema:schema8.properties.permission_strategy.type,parentSchema:schema8.properties.permission_strategy,data:data2};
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
const err8 = {instancePath:instancePath+"/permission_strategy",schemaPath:"#/properties/permission_strategy/const",keyword:"const",params:{allowedValue: "preserve_effective"},schema:"preserve_effective",parentSchema:schema8.properties.permission_strategy,data:data2};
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
const err9 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/required",keyword:"required",params:{missingProperty: "mode"},schema:schema8.properties.widening_confirmation.required,parentSchema:schema8.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data3.decision_token === undefined){
const err10 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/required",keyword:"required",params:{missingProperty: "decision_token"},schema:schema8.properties.widening_confirmation.required,parentSchema:schema8.properties.widening_confirmation,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs10 = errors;
for(const key1 in data3){
if(!((key1 === "mode") || (key1 === "decision_token"))){
const err11 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema8.properties.widening_confirmation,data:data3};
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
const err12 = {instancePath:instancePath+"/widening_confirmation/mode",schemaPath:"#/properties/widening_confirmation/properties/mode/type",keyword:"type",params:{type: "string"},schema:schema8.properties.widening_confirmation.properties.mode.type,parentSchema:schema8.properties.widening_confirmation.properties.mode,data:data4};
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
const err13 = {instancePath:instancePath+"/widening_confirmation/mode",schemaPath:"#/properties/widening_confirmation/properties/mode/const",keyword:"const",params:{allowedValue: "accept_destination_inheritance"},schema:"accept_destination_inheritance",parentSchema:schema8.properties.widening_confirmation.properties.mode,data:data4};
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
const err14 = {instancePath:instancePath+"/widening_confirmation/decision_token",schemaPath:"#/properties/widening_confirmation/properties/decision_token/type",keyword:"type",params:{type: "string"},schema:schema8.properties.widening_confirmation.properties.decision_token.type,parentSchema:schema8.properties.widening_confirmation.properties.decision_token,data:data5};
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
const err15 = {instancePath:instancePath+"/widening_confirmation",schemaPath:"#/properties/widening_confirmation/type",keyword:"type",params:{type: "object"},schema:schema8.properties.widening_confirmation.type,parentSchema:schema8.properties.widening_confirmation,data:data3};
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
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}
validate9.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_relation_add = validate10;
const schema9 = {"type":"object","required":["from_artifact_id","relation_type","to_artifact_id"],"properties":{"from_artifact_id":{"type":"string","format":"uuid"},"relation_type":{"type":"string","enum":["derived_from","converted_from","exported_from","template_of","instantiated_from","source_for","published_from","supersedes"]},"to_artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate10.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.from_artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "from_artifact_id"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.relation_type === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "relation_type"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.to_artifact_id === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "to_artifact_id"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "from_artifact_id") || (key0 === "relation_type")) || (key0 === "to_artifact_id"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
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
const err4 = {instancePath:instancePath+"/from_artifact_id",schemaPath:"#/properties/from_artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema9.properties.from_artifact_id,data:data0};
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
const err5 = {instancePath:instancePath+"/from_artifact_id",schemaPath:"#/properties/from_artifact_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.from_artifact_id.type,parentSchema:schema9.properties.from_artifact_id,data:data0};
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
const err6 = {instancePath:instancePath+"/relation_type",schemaPath:"#/properties/relation_type/type",keyword:"type",params:{type: "string"},schema:schema9.properties.relation_type.type,parentSchema:schema9.properties.relation_type,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema9.properties.relation_type.enum;
if(!((((((((data1 === "derived_from") || (data1 === "converted_from")) || (data1 === "exported_from")) || (data1 === "template_of")) || (data1 === "instantiated_from")) || (data1 === "source_for")) || (data1 === "published_from")) || (data1 === "supersedes"))){
const err7 = {instancePath:instancePath+"/relation_type",schemaPath:"#/properties/relation_type/enum",keyword:"enum",params:{allowedValues: schema9.properties.relation_type.enum},schema:schema9.properties.relation_type.enum,parentSchema:schema9.properties.relation_type,data:data1};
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
const err8 = {instancePath:instancePath+"/to_artifact_id",schemaPath:"#/properties/to_artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema9.properties.to_artifact_id,data:data2};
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
const err9 = {instancePath:instancePath+"/to_artifact_id",schemaPath:"#/properties/to_artifact_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.to_artifact_id.type,parentSchema:schema9.properties.to_artifact_id,data:data2};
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
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}
validate10.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_relation_list = validate11;
const schema10 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"direction":{"type":"string","enum":["outbound","inbound","both"],"default":"both"},"relation_types":{"type":"array","minItems":1,"maxItems":8,"uniqueItems":true,"items":{"type":"string","enum":["derived_from","converted_from","exported_from","template_of","instantiated_from","source_for","published_from","supersedes"]}},"include_revoked":{"type":"boolean","default":false},"limit":{"type":"integer","minimum":1,"maximum":100,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate11.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema10.required,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((((((key0 === "artifact_id") || (key0 === "direction")) || (key0 === "relation_types")) || (key0 === "include_revoked")) || (key0 === "limit")) || (key0 === "cursor"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema10,data};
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
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema10.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema10.properties.artifact_id.type,parentSchema:schema10.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{type: "string"},schema:schema10.properties.direction.type,parentSchema:schema10.properties.direction,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema10.properties.direction.enum;
if(!(((data1 === "outbound") || (data1 === "inbound")) || (data1 === "both"))){
const err5 = {instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/enum",keyword:"enum",params:{allowedValues: schema10.properties.direction.enum},schema:schema10.properties.direction.enum,parentSchema:schema10.properties.direction,data:data1};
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
const err6 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/maxItems",keyword:"maxItems",params:{limit: 8},schema:8,parentSchema:schema10.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.length < 1){
const err7 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
let valid2 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
const _errs8 = errors;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/relation_types/" + i0,schemaPath:"#/properties/relation_types/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.relation_types.items.type,parentSchema:schema10.properties.relation_types.items,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs9 = errors;
const vSchema1 = schema10.properties.relation_types.items.enum;
if(!((((((((data3 === "derived_from") || (data3 === "converted_from")) || (data3 === "exported_from")) || (data3 === "template_of")) || (data3 === "instantiated_from")) || (data3 === "source_for")) || (data3 === "published_from")) || (data3 === "supersedes"))){
const err9 = {instancePath:instancePath+"/relation_types/" + i0,schemaPath:"#/properties/relation_types/items/enum",keyword:"enum",params:{allowedValues: schema10.properties.relation_types.items.enum},schema:schema10.properties.relation_types.items.enum,parentSchema:schema10.properties.relation_types.items,data:data3};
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
let valid3;
let i1 = data2.length;
let j0;
valid3 = true;
if(i1 > 1){
const indices0 = {};
for(;i1--;){
let item0 = data2[i1];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err10 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/uniqueItems",keyword:"uniqueItems",params:{i: i1, j: j0},schema:true,parentSchema:schema10.properties.relation_types,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
valid3 = false;
break;
}
indices0[item0] = i1;
}
}
}
else {
const err11 = {instancePath:instancePath+"/relation_types",schemaPath:"#/properties/relation_types/type",keyword:"type",params:{type: "array"},schema:schema10.properties.relation_types.type,parentSchema:schema10.properties.relation_types,data:data2};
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
const err12 = {instancePath:instancePath+"/include_revoked",schemaPath:"#/properties/include_revoked/type",keyword:"type",params:{type: "boolean"},schema:schema10.properties.include_revoked.type,parentSchema:schema10.properties.include_revoked,data:data4};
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
const err13 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.limit.type,parentSchema:schema10.properties.limit,data:data5};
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
const err14 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema10.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err15 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema10.properties.limit,data:data5};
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
const err16 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema10.properties.cursor.type,parentSchema:schema10.properties.cursor,data:data6};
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
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}
validate11.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_relation_revoke = validate12;
const schema11 = {"type":"object","required":["relation_id"],"properties":{"relation_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate12.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.relation_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "relation_id"},schema:schema11.required,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "relation_id")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};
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
const err2 = {instancePath:instancePath+"/relation_id",schemaPath:"#/properties/relation_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema11.properties.relation_id,data:data0};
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
const err3 = {instancePath:instancePath+"/relation_id",schemaPath:"#/properties/relation_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.relation_id.type,parentSchema:schema11.properties.relation_id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}
validate12.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_restore = validate13;
const schema12 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate13.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "artifact_id")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};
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
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema12.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.artifact_id.type,parentSchema:schema12.properties.artifact_id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}
validate13.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_revision_get = validate14;
const schema13 = {"type":"object","required":["artifact_id","revision_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"revision_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate14.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.revision_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "revision_id"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "artifact_id") || (key0 === "revision_id"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema13,data};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema13.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.artifact_id.type,parentSchema:schema13.properties.artifact_id,data:data0};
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
const err5 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema13.properties.revision_id,data:data1};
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
const err6 = {instancePath:instancePath+"/revision_id",schemaPath:"#/properties/revision_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.revision_id.type,parentSchema:schema13.properties.revision_id,data:data1};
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
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}
validate14.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_revision_list = validate15;
const schema14 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"limit":{"type":"integer","minimum":1,"maximum":100,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate15.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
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
for(const key0 in data){
if(!(((key0 === "artifact_id") || (key0 === "limit")) || (key0 === "cursor"))){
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
let data1 = data.limit;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema14.properties.limit.type,parentSchema:schema14.properties.limit,data:data1};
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
const err5 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema14.properties.limit,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema14.properties.limit,data:data1};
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
const err7 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema14.properties.cursor.type,parentSchema:schema14.properties.cursor,data:data2};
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
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}
validate15.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_share = validate16;
const schema15 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"]},"add":{"type":"array","maxItems":200,"items":{"type":"string"}},"remove":{"type":"array","maxItems":200,"items":{"type":"string"}}},"additionalProperties":false};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate16.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema15.required,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "artifact_id") || (key0 === "inheritance_mode")) || (key0 === "add")) || (key0 === "remove"))){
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
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema15.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema15.properties.artifact_id.type,parentSchema:schema15.properties.artifact_id,data:data0};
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
if(data.inheritance_mode !== undefined){
let data1 = data.inheritance_mode;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema15.properties.inheritance_mode.type,parentSchema:schema15.properties.inheritance_mode,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema15.properties.inheritance_mode.enum;
if(!((data1 === "inherit") || (data1 === "restricted"))){
const err5 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema15.properties.inheritance_mode.enum},schema:schema15.properties.inheritance_mode.enum,parentSchema:schema15.properties.inheritance_mode,data:data1};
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
if(data.add !== undefined){
let data2 = data.add;
const _errs6 = errors;
const _errs7 = errors;
if(Array.isArray(data2)){
if(data2.length > 200){
const err6 = {instancePath:instancePath+"/add",schemaPath:"#/properties/add/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema15.properties.add,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
let valid2 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
const _errs8 = errors;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/add/" + i0,schemaPath:"#/properties/add/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.add.items.type,parentSchema:schema15.properties.add.items,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
var valid1 = _errs8 === errors;
if(!valid1){
valid2 = false;
}
}
}
else {
const err8 = {instancePath:instancePath+"/add",schemaPath:"#/properties/add/type",keyword:"type",params:{type: "array"},schema:schema15.properties.add.type,parentSchema:schema15.properties.add,data:data2};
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
if(data.remove !== undefined){
let data4 = data.remove;
const _errs10 = errors;
const _errs11 = errors;
if(Array.isArray(data4)){
if(data4.length > 200){
const err9 = {instancePath:instancePath+"/remove",schemaPath:"#/properties/remove/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema15.properties.remove,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
let valid4 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
const _errs12 = errors;
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/remove/" + i1,schemaPath:"#/properties/remove/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.remove.items.type,parentSchema:schema15.properties.remove.items,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs13 = errors;
var valid3 = _errs12 === errors;
if(!valid3){
valid4 = false;
}
}
}
else {
const err11 = {instancePath:instancePath+"/remove",schemaPath:"#/properties/remove/type",keyword:"type",params:{type: "array"},schema:schema15.properties.remove.type,parentSchema:schema15.properties.remove,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid0 = _errs10 === errors;
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate16.errors = vErrors;
return errors === 0;
}
validate16.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_upload_finalize = validate17;
const schema16 = {"type":"object","required":["upload_session_id"],"properties":{"upload_session_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate17.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.upload_session_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "upload_session_id"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "upload_session_id")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema16,data};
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
const err2 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema16.properties.upload_session_id,data:data0};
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
const err3 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/type",keyword:"type",params:{type: "string"},schema:schema16.properties.upload_session_id.type,parentSchema:schema16.properties.upload_session_id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}
validate17.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_upload_presign = validate18;
const schema17 = {"type":"object","required":["filename","content_type","size_bytes"],"properties":{"filename":{"type":"string","minLength":1},"content_type":{"type":"string"},"size_bytes":{"type":"integer","minimum":0,"maximum":9007199254740991},"parent_folder_id":{"type":["string","null"],"format":"uuid"},"inheritance_mode":{"type":"string","enum":["inherit","restricted"],"default":"inherit"},"category":{"type":["string","null"],"minLength":1,"maxLength":120}},"additionalProperties":false};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate18.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.inheritance_mode === undefined){
data.inheritance_mode = "inherit";
}
if(data.filename === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "filename"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.content_type === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "content_type"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.size_bytes === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size_bytes"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!((((((key0 === "filename") || (key0 === "content_type")) || (key0 === "size_bytes")) || (key0 === "parent_folder_id")) || (key0 === "inheritance_mode")) || (key0 === "category"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema17,data};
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
if(func1(data0) < 1){
const err4 = {instancePath:instancePath+"/filename",schemaPath:"#/properties/filename/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema17.properties.filename,data:data0};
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
const err5 = {instancePath:instancePath+"/filename",schemaPath:"#/properties/filename/type",keyword:"type",params:{type: "string"},schema:schema17.properties.filename.type,parentSchema:schema17.properties.filename,data:data0};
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
const err6 = {instancePath:instancePath+"/content_type",schemaPath:"#/properties/content_type/type",keyword:"type",params:{type: "string"},schema:schema17.properties.content_type.type,parentSchema:schema17.properties.content_type,data:data1};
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
const err7 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/type",keyword:"type",params:{type: "integer"},schema:schema17.properties.size_bytes.type,parentSchema:schema17.properties.size_bytes,data:data2};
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
const err8 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema17.properties.size_bytes,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/size_bytes",schemaPath:"#/properties/size_bytes/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema17.properties.size_bytes,data:data2};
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
const err10 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/type",keyword:"type",params:{type: schema17.properties.parent_folder_id.type},schema:schema17.properties.parent_folder_id.type,parentSchema:schema17.properties.parent_folder_id,data:data3};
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
const err11 = {instancePath:instancePath+"/parent_folder_id",schemaPath:"#/properties/parent_folder_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema17.properties.parent_folder_id,data:data3};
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
const err12 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/type",keyword:"type",params:{type: "string"},schema:schema17.properties.inheritance_mode.type,parentSchema:schema17.properties.inheritance_mode,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema17.properties.inheritance_mode.enum;
if(!((data4 === "inherit") || (data4 === "restricted"))){
const err13 = {instancePath:instancePath+"/inheritance_mode",schemaPath:"#/properties/inheritance_mode/enum",keyword:"enum",params:{allowedValues: schema17.properties.inheritance_mode.enum},schema:schema17.properties.inheritance_mode.enum,parentSchema:schema17.properties.inheritance_mode,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs10 === errors;
if(data.category !== undefined){
let data5 = data.category;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err14 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/type",keyword:"type",params:{type: schema17.properties.category.type},schema:schema17.properties.category.type,parentSchema:schema17.properties.category,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs13 = errors;
if(typeof data5 === "string"){
if(func1(data5) > 120){
const err15 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/maxLength",keyword:"maxLength",params:{limit: 120},schema:120,parentSchema:schema17.properties.category,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(func1(data5) < 1){
const err16 = {instancePath:instancePath+"/category",schemaPath:"#/properties/category/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema17.properties.category,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
var valid0 = _errs12 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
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
validate18.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_artifact_upload_status = validate19;
const schema18 = {"type":"object","required":["upload_session_id"],"properties":{"upload_session_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate19.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.upload_session_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "upload_session_id"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "upload_session_id")){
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
if(data.upload_session_id !== undefined){
let data0 = data.upload_session_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema18.properties.upload_session_id,data:data0};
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
const err3 = {instancePath:instancePath+"/upload_session_id",schemaPath:"#/properties/upload_session_id/type",keyword:"type",params:{type: "string"},schema:schema18.properties.upload_session_id.type,parentSchema:schema18.properties.upload_session_id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema18.type,parentSchema:schema18,data};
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
validate19.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const input_contract_propose_sign = validate20;
const schema19 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate20.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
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
for(const key0 in data){
if(!(key0 === "artifact_id")){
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
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
