// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_object_type_create = validate0;
const schema0 = {"type":"object","required":["key","name"],"properties":{"key":{"type":"string","pattern":"^[A-Za-z][A-Za-z0-9_-]{0,63}$"},"name":{"type":"string","minLength":1},"description":{"type":["string","null"]},"properties":{"type":"array","maxItems":200,"items":{"type":"object","required":["key","type"],"properties":{"key":{"type":"string","pattern":"^[A-Za-z][A-Za-z0-9_]{0,63}$"},"type":{"type":"string","enum":["text","number","integer","boolean","date","date_time","choice"]},"label":{"type":"string","minLength":1,"maxLength":200},"required":{"type":"boolean","default":false},"choices":{"type":"array","minItems":1,"maxItems":200,"uniqueItems":true,"items":{"type":"string","minLength":1,"maxLength":200}}},"additionalProperties":false},"default":[]},"visible_to":{"type":"array","uniqueItems":true,"items":{"type":"string","enum":["owner","admin","member","viewer"]},"default":["owner","admin","member","viewer"]}},"additionalProperties":false};
const pattern0 = new RegExp("^[A-Za-z][A-Za-z0-9_-]{0,63}$", "u");
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9_]{0,63}$", "u");
const func0 = require("ajv/dist/runtime/ucs2length").default;

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.properties === undefined){
data.properties = [];
}
if(data.visible_to === undefined){
data.visible_to = ["owner","admin","member","viewer"];
}
if(data.key === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema0.required,parentSchema:schema0,data};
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
if(!(((((key0 === "key") || (key0 === "name")) || (key0 === "description")) || (key0 === "properties")) || (key0 === "visible_to"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.key !== undefined){
let data0 = data.key;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(true){
if(!pattern0.test(data0)){
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_-]{0,63}$"},schema:"^[A-Za-z][A-Za-z0-9_-]{0,63}$",parentSchema:schema0.properties.key,data:data0};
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
const err4 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},schema:schema0.properties.key.type,parentSchema:schema0.properties.key,data:data0};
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
if(data.name !== undefined){
let data1 = data.name;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length < 2){
if(func0(data1) < 1){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.name,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema0.properties.name.type,parentSchema:schema0.properties.name,data:data1};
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
if((typeof data2 !== "string") && (data2 !== null)){
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema0.properties.description.type},schema:schema0.properties.description.type,parentSchema:schema0.properties.description,data:data2};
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
let data3 = data.properties;
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data3)){
if(data3.length > 200){
const err8 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties,data:data3};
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
const _errs11 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.required === undefined){
data4.required = false;
}
if(data4.key === undefined){
const err9 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "key"},schema:schema0.properties.properties.items.required,parentSchema:schema0.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data4.type === undefined){
const err10 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema0.properties.properties.items.required,parentSchema:schema0.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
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
const err11 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema0.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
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
if(!pattern1.test(data5)){
const err12 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_]{0,63}$"},schema:"^[A-Za-z][A-Za-z0-9_]{0,63}$",parentSchema:schema0.properties.properties.items.properties.key,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/type",keyword:"type",params:{type: "string"},schema:schema0.properties.properties.items.properties.key.type,parentSchema:schema0.properties.properties.items.properties.key,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid3 = _errs13 === errors;
}
if(data4.type !== undefined){
let data6 = data4.type;
const _errs15 = errors;
if(typeof data6 !== "string"){
const err14 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema0.properties.properties.items.properties.type.type,parentSchema:schema0.properties.properties.items.properties.type,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs16 = errors;
const vSchema0 = schema0.properties.properties.items.properties.type.enum;
if(!(((((((data6 === "text") || (data6 === "number")) || (data6 === "integer")) || (data6 === "boolean")) || (data6 === "date")) || (data6 === "date_time")) || (data6 === "choice"))){
const err15 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema0.properties.properties.items.properties.type.enum},schema:schema0.properties.properties.items.properties.type.enum,parentSchema:schema0.properties.properties.items.properties.type,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const err16 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(func0(data7) > 200){
const err17 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data7.length < 2){
if(func0(data7) < 1){
const err18 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.properties.items.properties.label,data:data7};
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
else {
const err19 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/type",keyword:"type",params:{type: "string"},schema:schema0.properties.properties.items.properties.label.type,parentSchema:schema0.properties.properties.items.properties.label,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid3 = _errs17 === errors;
}
let data8 = data4.required;
const _errs19 = errors;
if(typeof data8 !== "boolean"){
const err20 = {instancePath:instancePath+"/properties/" + i0+"/required",schemaPath:"#/properties/properties/items/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema0.properties.properties.items.properties.required.type,parentSchema:schema0.properties.properties.items.properties.required,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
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
const err21 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data9.length < 1){
const err22 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema0.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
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
const err23 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
if(func0(data10) > 200){
const err24 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema0.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data10.length < 2){
if(func0(data10) < 1){
const err25 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/type",keyword:"type",params:{type: "string"},schema:schema0.properties.properties.items.properties.choices.items.type,parentSchema:schema0.properties.properties.items.properties.choices.items,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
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
const err27 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema0.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/type",keyword:"type",params:{type: "array"},schema:schema0.properties.properties.items.properties.choices.type,parentSchema:schema0.properties.properties.items.properties.choices,data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid3 = _errs21 === errors;
}
}
else {
const err29 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/type",keyword:"type",params:{type: "object"},schema:schema0.properties.properties.items.type,parentSchema:schema0.properties.properties.items,data:data4};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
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
const err30 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/type",keyword:"type",params:{type: "array"},schema:schema0.properties.properties.type,parentSchema:schema0.properties.properties,data:data3};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid0 = _errs8 === errors;
let data11 = data.visible_to;
const _errs25 = errors;
const _errs26 = errors;
if(Array.isArray(data11)){
const most4 = errors + 5000;
if(true){
let valid7 = true;
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most4)){
break;
}
let data12 = data11[i2];
const _errs27 = errors;
if(typeof data12 !== "string"){
const err31 = {instancePath:instancePath+"/visible_to/" + i2,schemaPath:"#/properties/visible_to/items/type",keyword:"type",params:{type: "string"},schema:schema0.properties.visible_to.items.type,parentSchema:schema0.properties.visible_to.items,data:data12};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs28 = errors;
const vSchema1 = schema0.properties.visible_to.items.enum;
if(!((((data12 === "owner") || (data12 === "admin")) || (data12 === "member")) || (data12 === "viewer"))){
const err32 = {instancePath:instancePath+"/visible_to/" + i2,schemaPath:"#/properties/visible_to/items/enum",keyword:"enum",params:{allowedValues: schema0.properties.visible_to.items.enum},schema:schema0.properties.visible_to.items.enum,parentSchema:schema0.properties.visible_to.items,data:data12};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid6 = _errs27 === errors;
if(!valid6){
valid7 = false;
}
}
}
if(errors < most4 && true && hasRepeats(data11)){
const err33 = {instancePath:instancePath+"/visible_to",schemaPath:"#/properties/visible_to/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema0.properties.visible_to,data:data11};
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
const err34 = {instancePath:instancePath+"/visible_to",schemaPath:"#/properties/visible_to/type",keyword:"type",params:{type: "array"},schema:schema0.properties.visible_to.type,parentSchema:schema0.properties.visible_to,data:data11};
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
else {
const err35 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_object_type_get = validate1;
const schema1 = {"type":"object","required":["objectTypeKey"],"properties":{"objectTypeKey":{"type":"string"}},"additionalProperties":false};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema1.required,parentSchema:schema1,data};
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
if(!(key0 === "objectTypeKey")){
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
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema1.properties.objectTypeKey.type,parentSchema:schema1.properties.objectTypeKey,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_object_type_list = validate2;
const schema2 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema2,data};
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
const err1 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.limit.type,parentSchema:schema2.properties.limit,data:data0};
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
const err2 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema2.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema2.properties.limit,data:data0};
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
const err4 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema2.properties.cursor.type,parentSchema:schema2.properties.cursor,data:data1};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_object_type_update = validate3;
const schema3 = {"type":"object","required":["objectTypeKey"],"properties":{"objectTypeKey":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"description":{"type":["string","null"]},"properties":{"type":"array","maxItems":200,"items":{"type":"object","required":["key","type"],"properties":{"key":{"type":"string","pattern":"^[A-Za-z][A-Za-z0-9_]{0,63}$"},"type":{"type":"string","enum":["text","number","integer","boolean","date","date_time","choice"]},"label":{"type":"string","minLength":1,"maxLength":200},"required":{"type":"boolean","default":false},"choices":{"type":"array","minItems":1,"maxItems":200,"uniqueItems":true,"items":{"type":"string","minLength":1,"maxLength":200}}},"additionalProperties":false}},"visible_to":{"type":"array","uniqueItems":true,"items":{"type":"string","enum":["owner","admin","member","viewer"]}}},"additionalProperties":false};
const formats0 = formats["date-time"];

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema3.required,parentSchema:schema3,data};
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
if(!((((((key0 === "objectTypeKey") || (key0 === "expected_updated_at")) || (key0 === "name")) || (key0 === "description")) || (key0 === "properties")) || (key0 === "visible_to"))){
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
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema3.properties.objectTypeKey.type,parentSchema:schema3.properties.objectTypeKey,data:data0};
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
if(data.expected_updated_at !== undefined){
let data1 = data.expected_updated_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema3.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema3.properties.expected_updated_at.type,parentSchema:schema3.properties.expected_updated_at,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.name !== undefined){
let data2 = data.name;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length < 2){
if(func0(data2) < 1){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema3.properties.name,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema3.properties.name.type,parentSchema:schema3.properties.name,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.description !== undefined){
let data3 = data.description;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema3.properties.description.type},schema:schema3.properties.description.type,parentSchema:schema3.properties.description,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.properties !== undefined){
let data4 = data.properties;
const _errs10 = errors;
const _errs11 = errors;
if(Array.isArray(data4)){
if(data4.length > 200){
const err8 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const most1 = errors + 5000;
if(data4.length <= 5200){
let valid2 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data5 = data4[i0];
const _errs12 = errors;
const _errs13 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.required === undefined){
data5.required = false;
}
if(data5.key === undefined){
const err9 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "key"},schema:schema3.properties.properties.items.required,parentSchema:schema3.properties.properties.items,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data5.type === undefined){
const err10 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema3.properties.properties.items.required,parentSchema:schema3.properties.properties.items,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs14 = errors;
const most2 = errors + 5000;
for(const key1 in data5){
if(!(((((key1 === "key") || (key1 === "type")) || (key1 === "label")) || (key1 === "required")) || (key1 === "choices"))){
if(!(errors < most2)){
break;
}
const err11 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema3.properties.properties.items,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data5.key !== undefined){
let data6 = data5.key;
const _errs15 = errors;
const _errs16 = errors;
if(typeof data6 === "string"){
if(true){
if(!pattern1.test(data6)){
const err12 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z][A-Za-z0-9_]{0,63}$"},schema:"^[A-Za-z][A-Za-z0-9_]{0,63}$",parentSchema:schema3.properties.properties.items.properties.key,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/properties/" + i0+"/key",schemaPath:"#/properties/properties/items/properties/key/type",keyword:"type",params:{type: "string"},schema:schema3.properties.properties.items.properties.key.type,parentSchema:schema3.properties.properties.items.properties.key,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid3 = _errs15 === errors;
}
if(data5.type !== undefined){
let data7 = data5.type;
const _errs17 = errors;
if(typeof data7 !== "string"){
const err14 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema3.properties.properties.items.properties.type.type,parentSchema:schema3.properties.properties.items.properties.type,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs18 = errors;
const vSchema0 = schema3.properties.properties.items.properties.type.enum;
if(!(((((((data7 === "text") || (data7 === "number")) || (data7 === "integer")) || (data7 === "boolean")) || (data7 === "date")) || (data7 === "date_time")) || (data7 === "choice"))){
const err15 = {instancePath:instancePath+"/properties/" + i0+"/type",schemaPath:"#/properties/properties/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema3.properties.properties.items.properties.type.enum},schema:schema3.properties.properties.items.properties.type.enum,parentSchema:schema3.properties.properties.items.properties.type,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid3 = _errs17 === errors;
}
if(data5.label !== undefined){
let data8 = data5.label;
const _errs19 = errors;
const _errs20 = errors;
if(typeof data8 === "string"){
if(data8.length > 400){
const err16 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties.items.properties.label,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(func0(data8) > 200){
const err17 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties.items.properties.label,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data8.length < 2){
if(func0(data8) < 1){
const err18 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema3.properties.properties.items.properties.label,data:data8};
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
else {
const err19 = {instancePath:instancePath+"/properties/" + i0+"/label",schemaPath:"#/properties/properties/items/properties/label/type",keyword:"type",params:{type: "string"},schema:schema3.properties.properties.items.properties.label.type,parentSchema:schema3.properties.properties.items.properties.label,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid3 = _errs19 === errors;
}
let data9 = data5.required;
const _errs21 = errors;
if(typeof data9 !== "boolean"){
const err20 = {instancePath:instancePath+"/properties/" + i0+"/required",schemaPath:"#/properties/properties/items/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema3.properties.properties.items.properties.required.type,parentSchema:schema3.properties.properties.items.properties.required,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs22 = errors;
var valid3 = _errs21 === errors;
if(data5.choices !== undefined){
let data10 = data5.choices;
const _errs23 = errors;
const _errs24 = errors;
if(Array.isArray(data10)){
if(data10.length > 200){
const err21 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/maxItems",keyword:"maxItems",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties.items.properties.choices,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data10.length < 1){
const err22 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema3.properties.properties.items.properties.choices,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const most3 = errors + 5000;
if(data10.length <= 5200){
let valid5 = true;
const len1 = data10.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data11 = data10[i1];
const _errs25 = errors;
const _errs26 = errors;
if(typeof data11 === "string"){
if(data11.length > 400){
const err23 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties.items.properties.choices.items,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
if(func0(data11) > 200){
const err24 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.properties.items.properties.choices.items,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data11.length < 2){
if(func0(data11) < 1){
const err25 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema3.properties.properties.items.properties.choices.items,data:data11};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/properties/" + i0+"/choices/" + i1,schemaPath:"#/properties/properties/items/properties/choices/items/type",keyword:"type",params:{type: "string"},schema:schema3.properties.properties.items.properties.choices.items.type,parentSchema:schema3.properties.properties.items.properties.choices.items,data:data11};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid4 = _errs25 === errors;
if(!valid4){
valid5 = false;
}
}
}
if(errors < most3 && data10.length <= 5200 && hasRepeats(data10)){
const err27 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema3.properties.properties.items.properties.choices,data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/properties/" + i0+"/choices",schemaPath:"#/properties/properties/items/properties/choices/type",keyword:"type",params:{type: "array"},schema:schema3.properties.properties.items.properties.choices.type,parentSchema:schema3.properties.properties.items.properties.choices,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid3 = _errs23 === errors;
}
}
else {
const err29 = {instancePath:instancePath+"/properties/" + i0,schemaPath:"#/properties/properties/items/type",keyword:"type",params:{type: "object"},schema:schema3.properties.properties.items.type,parentSchema:schema3.properties.properties.items,data:data5};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid1 = _errs12 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/type",keyword:"type",params:{type: "array"},schema:schema3.properties.properties.type,parentSchema:schema3.properties.properties,data:data4};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.visible_to !== undefined){
let data12 = data.visible_to;
const _errs27 = errors;
const _errs28 = errors;
if(Array.isArray(data12)){
const most4 = errors + 5000;
if(true){
let valid7 = true;
const len2 = data12.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most4)){
break;
}
let data13 = data12[i2];
const _errs29 = errors;
if(typeof data13 !== "string"){
const err31 = {instancePath:instancePath+"/visible_to/" + i2,schemaPath:"#/properties/visible_to/items/type",keyword:"type",params:{type: "string"},schema:schema3.properties.visible_to.items.type,parentSchema:schema3.properties.visible_to.items,data:data13};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs30 = errors;
const vSchema1 = schema3.properties.visible_to.items.enum;
if(!((((data13 === "owner") || (data13 === "admin")) || (data13 === "member")) || (data13 === "viewer"))){
const err32 = {instancePath:instancePath+"/visible_to/" + i2,schemaPath:"#/properties/visible_to/items/enum",keyword:"enum",params:{allowedValues: schema3.properties.visible_to.items.enum},schema:schema3.properties.visible_to.items.enum,parentSchema:schema3.properties.visible_to.items,data:data13};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid6 = _errs29 === errors;
if(!valid6){
valid7 = false;
}
}
}
if(errors < most4 && true && hasRepeats(data12)){
const err33 = {instancePath:instancePath+"/visible_to",schemaPath:"#/properties/visible_to/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema3.properties.visible_to,data:data12};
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
const err34 = {instancePath:instancePath+"/visible_to",schemaPath:"#/properties/visible_to/type",keyword:"type",params:{type: "array"},schema:schema3.properties.visible_to.type,parentSchema:schema3.properties.visible_to,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid0 = _errs27 === errors;
}
}
else {
const err35 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

export const input_record_create = validate4;
const schema4 = {"type":"object","required":["objectTypeKey"],"properties":{"objectTypeKey":{"type":"string"},"properties":{"type":"object","additionalProperties":true,"default":{}}},"additionalProperties":false};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.properties === undefined){
data.properties = {};
}
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema4.required,parentSchema:schema4,data};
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
if(!((key0 === "objectTypeKey") || (key0 === "properties"))){
if(!(errors < most0)){
break;
}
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
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema4.properties.objectTypeKey.type,parentSchema:schema4.properties.objectTypeKey,data:data0};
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
let data1 = data.properties;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
}
else {
const err3 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/type",keyword:"type",params:{type: "object"},schema:schema4.properties.properties.type,parentSchema:schema4.properties.properties,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs4 === errors;
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

export const input_record_get = validate5;
const schema5 = {"type":"object","required":["objectTypeKey","recordId"],"properties":{"objectTypeKey":{"type":"string"},"recordId":{"type":"string"}},"additionalProperties":false};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema5.required,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.recordId === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "recordId"},schema:schema5.required,parentSchema:schema5,data};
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
if(!((key0 === "objectTypeKey") || (key0 === "recordId"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema5.properties.objectTypeKey.type,parentSchema:schema5.properties.objectTypeKey,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.recordId !== undefined){
let data1 = data.recordId;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/recordId",schemaPath:"#/properties/recordId/type",keyword:"type",params:{type: "string"},schema:schema5.properties.recordId.type,parentSchema:schema5.properties.recordId,data:data1};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}

export const input_record_update = validate6;
const schema6 = {"type":"object","required":["objectTypeKey","recordId"],"properties":{"objectTypeKey":{"type":"string"},"recordId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"properties":{"type":"object","additionalProperties":true,"default":{}}},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.properties === undefined){
data.properties = {};
}
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.recordId === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "recordId"},schema:schema6.required,parentSchema:schema6,data};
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
if(!((((key0 === "objectTypeKey") || (key0 === "recordId")) || (key0 === "expected_updated_at")) || (key0 === "properties"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema6.properties.objectTypeKey.type,parentSchema:schema6.properties.objectTypeKey,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.recordId !== undefined){
let data1 = data.recordId;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/recordId",schemaPath:"#/properties/recordId/type",keyword:"type",params:{type: "string"},schema:schema6.properties.recordId.type,parentSchema:schema6.properties.recordId,data:data1};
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
if(data.expected_updated_at !== undefined){
let data2 = data.expected_updated_at;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err5 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.expected_updated_at,data:data2};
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
const err6 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema6.properties.expected_updated_at.type,parentSchema:schema6.properties.expected_updated_at,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs6 === errors;
}
let data3 = data.properties;
const _errs8 = errors;
const _errs9 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
const _errs10 = errors;
}
else {
const err7 = {instancePath:instancePath+"/properties",schemaPath:"#/properties/properties/type",keyword:"type",params:{type: "object"},schema:schema6.properties.properties.type,parentSchema:schema6.properties.properties,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs8 === errors;
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

export const input_records_export = validate7;
const schema7 = {"type":"object","required":["objectTypeKey"],"properties":{"objectTypeKey":{"type":"string"},"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"search":{"type":"string"},"equal":{"type":"object","additionalProperties":true},"from":{"type":"object","additionalProperties":true},"to":{"type":"object","additionalProperties":true}},"additionalProperties":false}},"additionalProperties":false};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
data.format = "csv";
}
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema7.required,parentSchema:schema7,data};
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
if(!(((key0 === "objectTypeKey") || (key0 === "format")) || (key0 === "where"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema7.properties.objectTypeKey.type,parentSchema:schema7.properties.objectTypeKey,data:data0};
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
let data1 = data.format;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema7.properties.format.type,parentSchema:schema7.properties.format,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema7.properties.format.enum;
if(!((data1 === "csv") || (data1 === "json"))){
const err4 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema7.properties.format.enum},schema:schema7.properties.format.enum,parentSchema:schema7.properties.format,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs4 === errors;
if(data.where !== undefined){
let data2 = data.where;
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs8 = errors;
const most1 = errors + 5000;
for(const key1 in data2){
if(!((((key1 === "search") || (key1 === "equal")) || (key1 === "from")) || (key1 === "to"))){
if(!(errors < most1)){
break;
}
const err5 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema7.properties.where,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data2.search !== undefined){
let data3 = data2.search;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.search.type,parentSchema:schema7.properties.where.properties.search,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs10 = errors;
var valid1 = _errs9 === errors;
}
if(data2.equal !== undefined){
let data4 = data2.equal;
const _errs11 = errors;
const _errs12 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
const _errs13 = errors;
}
else {
const err7 = {instancePath:instancePath+"/where/equal",schemaPath:"#/properties/where/properties/equal/type",keyword:"type",params:{type: "object"},schema:schema7.properties.where.properties.equal.type,parentSchema:schema7.properties.where.properties.equal,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid1 = _errs11 === errors;
}
if(data2.from !== undefined){
let data5 = data2.from;
const _errs14 = errors;
const _errs15 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
const _errs16 = errors;
}
else {
const err8 = {instancePath:instancePath+"/where/from",schemaPath:"#/properties/where/properties/from/type",keyword:"type",params:{type: "object"},schema:schema7.properties.where.properties.from.type,parentSchema:schema7.properties.where.properties.from,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid1 = _errs14 === errors;
}
if(data2.to !== undefined){
let data6 = data2.to;
const _errs17 = errors;
const _errs18 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs19 = errors;
}
else {
const err9 = {instancePath:instancePath+"/where/to",schemaPath:"#/properties/where/properties/to/type",keyword:"type",params:{type: "object"},schema:schema7.properties.where.properties.to.type,parentSchema:schema7.properties.where.properties.to,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid1 = _errs17 === errors;
}
}
else {
const err10 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema7.properties.where.type,parentSchema:schema7.properties.where,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs6 === errors;
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_records_import = validate8;
const schema8 = {"type":"object","required":["artifact_id","objectTypeKey"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"objectTypeKey":{"type":"string"},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"dry_run":{"type":"boolean","default":false},"skip_invalid":{"type":"boolean","default":false}},"additionalProperties":false};
const formats4 = formats.uuid;

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.dry_run === undefined){
data.dry_run = false;
}
if(data.skip_invalid === undefined){
data.skip_invalid = false;
}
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
if(data.objectTypeKey === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema8.required,parentSchema:schema8,data};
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
if(!((((((((key0 === "artifact_id") || (key0 === "objectTypeKey")) || (key0 === "map")) || (key0 === "locale")) || (key0 === "sheet")) || (key0 === "overwrite")) || (key0 === "dry_run")) || (key0 === "skip_invalid"))){
if(!(errors < most0)){
break;
}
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
if(!(formats4(data0))){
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
if(data.objectTypeKey !== undefined){
let data1 = data.objectTypeKey;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema8.properties.objectTypeKey.type,parentSchema:schema8.properties.objectTypeKey,data:data1};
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
if(data.map !== undefined){
let data2 = data.map;
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(Object.keys(data2).length > 1000){
const err6 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema8.properties.map,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs8 = errors;
const most1 = errors + 5000;
for(const key1 in data2){
if(!(errors < most1)){
break;
}
let data3 = data2[key1];
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length > 600){
const err7 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema8.properties.map.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
else {
if(func0(data3) > 300){
const err8 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema8.properties.map.additionalProperties,data:data3};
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
const err9 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema8.properties.map.additionalProperties.type,parentSchema:schema8.properties.map.additionalProperties,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid1 = _errs9 === errors;
}
}
else {
const err10 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema8.properties.map.type,parentSchema:schema8.properties.map,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.locale !== undefined){
let data4 = data.locale;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 === "string"){
if(data4.length > 80){
const err11 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema8.properties.locale,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data4) > 40){
const err12 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema8.properties.locale,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data4.length < 2){
if(func0(data4) < 1){
const err13 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema8.properties.locale,data:data4};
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
else {
const err14 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema8.properties.locale.type,parentSchema:schema8.properties.locale,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid0 = _errs11 === errors;
}
if(data.sheet !== undefined){
let data5 = data.sheet;
const _errs13 = errors;
const _errs14 = errors;
if(typeof data5 === "string"){
if(data5.length > 200){
const err15 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema8.properties.sheet,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
if(func0(data5) > 100){
const err16 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema8.properties.sheet,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema8.properties.sheet.type,parentSchema:schema8.properties.sheet,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs13 === errors;
}
if(data.overwrite !== undefined){
let data6 = data.overwrite;
const _errs15 = errors;
if(typeof data6 !== "boolean"){
const err18 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema8.properties.overwrite.type,parentSchema:schema8.properties.overwrite,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs16 = errors;
var valid0 = _errs15 === errors;
}
let data7 = data.dry_run;
const _errs17 = errors;
if(typeof data7 !== "boolean"){
const err19 = {instancePath:instancePath+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type: "boolean"},schema:schema8.properties.dry_run.type,parentSchema:schema8.properties.dry_run,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs18 = errors;
var valid0 = _errs17 === errors;
let data8 = data.skip_invalid;
const _errs19 = errors;
if(typeof data8 !== "boolean"){
const err20 = {instancePath:instancePath+"/skip_invalid",schemaPath:"#/properties/skip_invalid/type",keyword:"type",params:{type: "boolean"},schema:schema8.properties.skip_invalid.type,parentSchema:schema8.properties.skip_invalid,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs20 = errors;
var valid0 = _errs19 === errors;
}
else {
const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}

export const input_records_list = validate9;
const schema9 = {"type":"object","required":["objectTypeKey"],"properties":{"objectTypeKey":{"type":"string"},"search":{"type":"string"},"equal":{"type":"object","additionalProperties":true},"from":{"type":"object","additionalProperties":true},"to":{"type":"object","additionalProperties":true},"order":{"type":"string"},"limit":{"type":"integer","minimum":1,"maximum":50,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 50;
}
if(data.objectTypeKey === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "objectTypeKey"},schema:schema9.required,parentSchema:schema9,data};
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
if(!((((((((key0 === "objectTypeKey") || (key0 === "search")) || (key0 === "equal")) || (key0 === "from")) || (key0 === "to")) || (key0 === "order")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.objectTypeKey !== undefined){
let data0 = data.objectTypeKey;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/objectTypeKey",schemaPath:"#/properties/objectTypeKey/type",keyword:"type",params:{type: "string"},schema:schema9.properties.objectTypeKey.type,parentSchema:schema9.properties.objectTypeKey,data:data0};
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
if(data.search !== undefined){
let data1 = data.search;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema9.properties.search.type,parentSchema:schema9.properties.search,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs5 = errors;
var valid0 = _errs4 === errors;
}
if(data.equal !== undefined){
let data2 = data.equal;
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs8 = errors;
}
else {
const err4 = {instancePath:instancePath+"/equal",schemaPath:"#/properties/equal/type",keyword:"type",params:{type: "object"},schema:schema9.properties.equal.type,parentSchema:schema9.properties.equal,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.from !== undefined){
let data3 = data.from;
const _errs9 = errors;
const _errs10 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
const _errs11 = errors;
}
else {
const err5 = {instancePath:instancePath+"/from",schemaPath:"#/properties/from/type",keyword:"type",params:{type: "object"},schema:schema9.properties.from.type,parentSchema:schema9.properties.from,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs9 === errors;
}
if(data.to !== undefined){
let data4 = data.to;
const _errs12 = errors;
const _errs13 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
const _errs14 = errors;
}
else {
const err6 = {instancePath:instancePath+"/to",schemaPath:"#/properties/to/type",keyword:"type",params:{type: "object"},schema:schema9.properties.to.type,parentSchema:schema9.properties.to,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs12 === errors;
}
if(data.order !== undefined){
let data5 = data.order;
const _errs15 = errors;
if(typeof data5 !== "string"){
const err7 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema9.properties.order.type,parentSchema:schema9.properties.order,data:data5};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs16 = errors;
var valid0 = _errs15 === errors;
}
let data6 = data.limit;
const _errs17 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err8 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema9.properties.limit.type,parentSchema:schema9.properties.limit,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs18 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 50 || isNaN(data6)){
const err9 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 50},schema:50,parentSchema:schema9.properties.limit,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data6 < 1 || isNaN(data6)){
const err10 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema9.properties.limit,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid0 = _errs17 === errors;
if(data.cursor !== undefined){
let data7 = data.cursor;
const _errs19 = errors;
if(typeof data7 !== "string"){
const err11 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema9.properties.cursor.type,parentSchema:schema9.properties.cursor,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs20 = errors;
var valid0 = _errs19 === errors;
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}
