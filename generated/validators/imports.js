// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_import_get = validate0;
const schema0 = {"type":"object","required":["import_id"],"properties":{"import_id":{"type":"string"}},"additionalProperties":false};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.import_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "import_id"},schema:schema0.required,parentSchema:schema0,data};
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
if(!(key0 === "import_id")){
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
if(data.import_id !== undefined){
let data0 = data.import_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/import_id",schemaPath:"#/properties/import_id/type",keyword:"type",params:{type: "string"},schema:schema0.properties.import_id.type,parentSchema:schema0.properties.import_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_import_list = validate1;
const schema1 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema1,data};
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
const err1 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.limit.type,parentSchema:schema1.properties.limit,data:data0};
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
const err2 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema1.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema1.properties.limit,data:data0};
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
const err4 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema1.properties.cursor.type,parentSchema:schema1.properties.cursor,data:data1};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_import_preview = validate2;
const schema2 = {"type":"object","required":["artifact_id","kind"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"kind":{"type":"string"},"objectTypeKey":{"type":"string"},"properties":{"type":"array","maxItems":200,"items":{"type":"object","required":["key","type"],"properties":{"key":{"type":"string","pattern":"^[A-Za-z][A-Za-z0-9_]{0,63}$"},"type":{"type":"string","enum":["text","number","integer","boolean","date","date_time","choice"]},"label":{"type":"string","minLength":1,"maxLength":200},"required":{"type":"boolean","default":false},"choices":{"type":"array","minItems":1,"maxItems":200,"uniqueItems":true,"items":{"type":"string","minLength":1,"maxLength":200}}},"additionalProperties":false}},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"detail":{"type":"boolean"}},"additionalProperties":false};
const func0 = Object.prototype.hasOwnProperty;
const func1 = require("ajv/dist/runtime/ucs2length").default;
const formats0 = formats.uuid;
const pattern0 = new RegExp("^[A-Za-z][A-Za-z0-9_]{0,63}$", "u");
const pattern1 = new RegExp("^[A-Za-z]{3}$", "u");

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
const most0 = errors + 5000;
for(const key0 in data){
if(!(func0.call(schema2.properties, key0))){
if(!(errors < most0)){
break;
}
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
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema2.properties.artifact_id,data:data0};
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
const err4 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.artifact_id.type,parentSchema:schema2.properties.artifact_id,data:data0};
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
var valid0 = _errs4 === errors;
}
if(data.objectTypeKey !== undefined){
let data2 = data.objectTypeKey;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema2.properties.objectTypeKey.type,parentSchema:schema2.properties.objectTypeKey,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
}
if(data.properties !== undefined){
let data3 = data.properties;
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data3)){
if(data3.length > 200){
const err7 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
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
const _errs11 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.required === undefined){
data4.required = false;
}
if(data4.key === undefined){
const err8 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "key"},schema:schema2.properties.properties.items.required,parentSchema:schema2.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data4.type === undefined){
const err9 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema2.properties.properties.items.required,parentSchema:schema2.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs12 = errors;
const most2 = errors + 5000;
for(const key1 in data4){
if(!(((((key1 === "key") || (key1 === "type")) || (key1 === "label")) || (key1 === "required")) || (key1 === "choices"))){
if(!(errors < most2)){
break;
}
const err10 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data4.key !== undefined){
let data5 = data4.key;
const _errs13 = errors;
const _errs14 = errors;
if(typeof data5 === "string"){
if(true){
if(!pattern0.test(data5)){
const err11 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_]{0,63}$"},schema:"^[A-Za-z][A-Za-z0-9_]{0,63}$",parentSchema:schema2.properties.properties.items.properties.key,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/type",keyword:"type",params:{type: "string"},schema:schema2.properties.properties.items.properties.key.type,parentSchema:schema2.properties.properties.items.properties.key,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid3 = _errs13 === errors;
}
if(data4.type !== undefined){
let data6 = data4.type;
const _errs15 = errors;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.properties.items.properties.type.type,parentSchema:schema2.properties.properties.items.properties.type,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs16 = errors;
const vSchema0 = schema2.properties.properties.items.properties.type.enum;
if(!(((((((data6 === "text") || (data6 === "number")) || (data6 === "integer")) || (data6 === "boolean")) || (data6 === "date")) || (data6 === "date_time")) || (data6 === "choice"))){
const err14 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema2.properties.properties.items.properties.type.enum},schema:schema2.properties.properties.items.properties.type.enum,parentSchema:schema2.properties.properties.items.properties.type,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid3 = _errs15 === errors;
}
if(data4.label !== undefined){
let data7 = data4.label;
const _errs17 = errors;
const _errs18 = errors;
if(typeof data7 === "string"){
if(data7.length > 400){
const err15 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
if(func1(data7) > 200){
const err16 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data7.length < 2){
if(func1(data7) < 1){
const err17 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/type",keyword:"type",params:{type: "string"},schema:schema2.properties.properties.items.properties.label.type,parentSchema:schema2.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid3 = _errs17 === errors;
}
let data8 = data4.required;
const _errs19 = errors;
if(typeof data8 !== "boolean"){
const err19 = {instancePath:instancePath+"/properties/" + i0+"/required",schemaPath:"#/properties/properties/items/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.properties.items.properties.required.type,parentSchema:schema2.properties.properties.items.properties.required,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs20 = errors;
var valid3 = _errs19 === errors;
if(data4.choices !== undefined){
let data9 = data4.choices;
const _errs21 = errors;
const _errs22 = errors;
if(Array.isArray(data9)){
if(data9.length > 200){
const err20 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data9.length < 1){
const err21 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const most3 = errors + 5000;
if(data9.length <= 5200){
let valid5 = true;
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data10 = data9[i1];
const _errs23 = errors;
const _errs24 = errors;
if(typeof data10 === "string"){
if(data10.length > 400){
const err22 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
if(func1(data10) > 200){
const err23 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data10.length < 2){
if(func1(data10) < 1){
const err24 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.properties.items.properties.choices.items.type,parentSchema:schema2.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid4 = _errs23 === errors;
if(!valid4){
valid5 = false;
}
}
}
if(errors < most3 && data9.length <= 5200 && hasRepeats(data9)){
const err26 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema2.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/type",keyword:"type",params:{type: "array"},schema:schema2.properties.properties.items.properties.choices.type,parentSchema:schema2.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid3 = _errs21 === errors;
}
}
else {
const err28 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.properties.items.type,parentSchema:schema2.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid1 = _errs10 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err29 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/type",keyword:"type",params:{type: "array"},schema:schema2.properties.properties.type,parentSchema:schema2.properties.properties,data:data3};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.map !== undefined){
let data11 = data.map;
const _errs25 = errors;
const _errs26 = errors;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(Object.keys(data11).length > 1000){
const err30 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema2.properties.map,data:data11};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs27 = errors;
const most4 = errors + 5000;
for(const key2 in data11){
if(!(errors < most4)){
break;
}
let data12 = data11[key2];
const _errs28 = errors;
const _errs29 = errors;
if(typeof data12 === "string"){
if(data12.length > 600){
const err31 = {instancePath:instancePath+"/map/" + key2.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema2.properties.map.additionalProperties,data:data12};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
else {
if(func1(data12) > 300){
const err32 = {instancePath:instancePath+"/map/" + key2.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema2.properties.map.additionalProperties,data:data12};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/map/" + key2.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema2.properties.map.additionalProperties.type,parentSchema:schema2.properties.map.additionalProperties,data:data12};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid6 = _errs28 === errors;
}
}
else {
const err34 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema2.properties.map.type,parentSchema:schema2.properties.map,data:data11};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid0 = _errs25 === errors;
}
if(data.locale !== undefined){
let data13 = data.locale;
const _errs30 = errors;
const _errs31 = errors;
if(typeof data13 === "string"){
if(data13.length > 80){
const err35 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema2.properties.locale,data:data13};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
else {
if(func1(data13) > 40){
const err36 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema2.properties.locale,data:data13};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data13.length < 2){
if(func1(data13) < 1){
const err37 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.locale,data:data13};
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
const err38 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema2.properties.locale.type,parentSchema:schema2.properties.locale,data:data13};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid0 = _errs30 === errors;
}
if(data.currency !== undefined){
let data14 = data.currency;
const _errs32 = errors;
const _errs33 = errors;
if(typeof data14 === "string"){
if(true){
if(!pattern1.test(data14)){
const err39 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema2.properties.currency,data:data14};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema2.properties.currency.type,parentSchema:schema2.properties.currency,data:data14};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid0 = _errs32 === errors;
}
if(data.sheet !== undefined){
let data15 = data.sheet;
const _errs34 = errors;
const _errs35 = errors;
if(typeof data15 === "string"){
if(data15.length > 200){
const err41 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema2.properties.sheet,data:data15};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
else {
if(func1(data15) > 100){
const err42 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema2.properties.sheet,data:data15};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema2.properties.sheet.type,parentSchema:schema2.properties.sheet,data:data15};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
var valid0 = _errs34 === errors;
}
if(data.overwrite !== undefined){
let data16 = data.overwrite;
const _errs36 = errors;
if(typeof data16 !== "boolean"){
const err44 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.overwrite.type,parentSchema:schema2.properties.overwrite,data:data16};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs37 = errors;
var valid0 = _errs36 === errors;
}
if(data.detail !== undefined){
let data17 = data.detail;
const _errs38 = errors;
if(typeof data17 !== "boolean"){
const err45 = {instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.detail.type,parentSchema:schema2.properties.detail,data:data17};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs39 = errors;
var valid0 = _errs38 === errors;
}
}
else {
const err46 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_import_list_kinds = input_import_list;
