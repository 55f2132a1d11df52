// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_crm_create_client = validate0;
const schema0 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"status":{"type":"string","enum":["active","prospect","inactive","archived"],"default":"active"},"details":{"type":"object","additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const func0 = require("ajv/dist/runtime/ucs2length").default;

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.status === undefined){
data.status = "active";
}
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema0.required,parentSchema:schema0,data};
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
if(!((((key0 === "name") || (key0 === "status")) || (key0 === "details")) || (key0 === "external_id"))){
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
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema0.properties.name.type,parentSchema:schema0.properties.name,data:data0};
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
let data1 = data.status;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema0.properties.status.type,parentSchema:schema0.properties.status,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema0.properties.status.enum;
if(!((((data1 === "active") || (data1 === "prospect")) || (data1 === "inactive")) || (data1 === "archived"))){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema0.properties.status.enum},schema:schema0.properties.status.enum,parentSchema:schema0.properties.status,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
if(data.details !== undefined){
let data2 = data.details;
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs8 = errors;
}
else {
const err6 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: "object"},schema:schema0.properties.details.type,parentSchema:schema0.properties.details,data:data2};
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
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs9 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema0.properties.external_id.type},schema:schema0.properties.external_id.type,parentSchema:schema0.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length > 510){
const err8 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
if(func0(data3) > 255){
const err9 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.external_id,data:data3};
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
var valid0 = _errs9 === errors;
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_crm_create_deal = validate1;
const schema1 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"clientId":{"type":["string","null"]},"stageId":{"type":"string"},"value_cents":{"type":["integer","null"],"minimum":0,"maximum":9007199254740991},"currency":{"type":["string","null"],"pattern":"^[A-Za-z]{3}$"},"close_date":{"type":["string","null"],"format":"date"},"details":{"type":"object","additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const pattern0 = new RegExp("^[A-Za-z]{3}$", "u");
const formats0 = formats.date;

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema1.required,parentSchema:schema1,data};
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
if(!((((((((key0 === "name") || (key0 === "clientId")) || (key0 === "stageId")) || (key0 === "value_cents")) || (key0 === "currency")) || (key0 === "close_date")) || (key0 === "details")) || (key0 === "external_id"))){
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
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema1.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema1.properties.name.type,parentSchema:schema1.properties.name,data:data0};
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
if(data.clientId !== undefined){
let data1 = data.clientId;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema1.properties.clientId.type},schema:schema1.properties.clientId.type,parentSchema:schema1.properties.clientId,data:data1};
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
if(data.stageId !== undefined){
let data2 = data.stageId;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema1.properties.stageId.type,parentSchema:schema1.properties.stageId,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
}
if(data.value_cents !== undefined){
let data3 = data.value_cents;
const _errs8 = errors;
if((!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/type",keyword:"type",params:{type: schema1.properties.value_cents.type},schema:schema1.properties.value_cents.type,parentSchema:schema1.properties.value_cents,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.value_cents,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err8 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema1.properties.value_cents,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var valid0 = _errs8 === errors;
}
if(data.currency !== undefined){
let data4 = data.currency;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err9 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: schema1.properties.currency.type},schema:schema1.properties.currency.type,parentSchema:schema1.properties.currency,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
if(typeof data4 === "string"){
if(true){
if(!pattern0.test(data4)){
const err10 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema1.properties.currency,data:data4};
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
var valid0 = _errs10 === errors;
}
if(data.close_date !== undefined){
let data5 = data.close_date;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err11 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/type",keyword:"type",params:{type: schema1.properties.close_date.type},schema:schema1.properties.close_date.type,parentSchema:schema1.properties.close_date,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats0(data5))){
const err12 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.close_date,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var valid0 = _errs12 === errors;
}
if(data.details !== undefined){
let data6 = data.details;
const _errs14 = errors;
const _errs15 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs16 = errors;
}
else {
const err13 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: "object"},schema:schema1.properties.details.type,parentSchema:schema1.properties.details,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err14 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema1.properties.external_id.type},schema:schema1.properties.external_id.type,parentSchema:schema1.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs18 = errors;
if(typeof data7 === "string"){
if(data7.length > 510){
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema1.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
if(func0(data7) > 255){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema1.properties.external_id,data:data7};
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
if(func0(data7) < 1){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema1.properties.external_id,data:data7};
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
var valid0 = _errs17 === errors;
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_crm_create_pipeline = validate2;
const schema2 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","maxLength":200,"minLength":1},"type":{"type":"string","minLength":1,"maxLength":60,"default":"sales"},"is_default":{"type":"boolean","default":false},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255},"stages":{"type":"array","minItems":1,"maxItems":50,"items":{"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1,"maxLength":200},"type":{"type":"string","enum":["open","won","lost"],"default":"open"},"win_probability":{"type":["integer","null"],"minimum":0,"maximum":100}},"additionalProperties":false}}},"additionalProperties":false};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
data.type = "sales";
}
if(data.is_default === undefined){
data.is_default = false;
}
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.required,parentSchema:schema2,data};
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
if(!(((((key0 === "name") || (key0 === "type")) || (key0 === "is_default")) || (key0 === "external_id")) || (key0 === "stages"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 400){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
if(func0(data0) > 200){
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.name,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data0.length < 2){
if(func0(data0) < 1){
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.name,data:data0};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.name.type,parentSchema:schema2.properties.name,data:data0};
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
let data1 = data.type;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length > 120){
const err6 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema2.properties.type,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func0(data1) > 60){
const err7 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema2.properties.type,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data1.length < 2){
if(func0(data1) < 1){
const err8 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.type,data:data1};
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
const err9 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.type.type,parentSchema:schema2.properties.type,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid0 = _errs4 === errors;
let data2 = data.is_default;
const _errs6 = errors;
if(typeof data2 !== "boolean"){
const err10 = {instancePath:instancePath+"/is_default",schemaPath:"#/properties/is_default/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.is_default.type,parentSchema:schema2.properties.is_default,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema2.properties.external_id.type},schema:schema2.properties.external_id.type,parentSchema:schema2.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 510){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema2.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
if(func0(data3) > 255){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema2.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err14 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
var valid0 = _errs8 === errors;
}
if(data.stages !== undefined){
let data4 = data.stages;
const _errs10 = errors;
const _errs11 = errors;
if(Array.isArray(data4)){
if(data4.length > 50){
const err15 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/maxItems",keyword:"maxItems",params:{limit: 50},schema:50,parentSchema:schema2.properties.stages,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data4.length < 1){
const err16 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.stages,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const most1 = errors + 5000;
if(data4.length <= 5050){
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
if(data5.type === undefined){
data5.type = "open";
}
if(data5.name === undefined){
const err17 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.properties.stages.items.required,parentSchema:schema2.properties.stages.items,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs14 = errors;
const most2 = errors + 5000;
for(const key1 in data5){
if(!(((key1 === "name") || (key1 === "type")) || (key1 === "win_probability"))){
if(!(errors < most2)){
break;
}
const err18 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.stages.items,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data5.name !== undefined){
let data6 = data5.name;
const _errs15 = errors;
const _errs16 = errors;
if(typeof data6 === "string"){
if(data6.length > 400){
const err19 = {instancePath:instancePath+"/stages/" + i0+"/name",schemaPath:"#/properties/stages/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.stages.items.properties.name,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
else {
if(func0(data6) > 200){
const err20 = {instancePath:instancePath+"/stages/" + i0+"/name",schemaPath:"#/properties/stages/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema2.properties.stages.items.properties.name,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data6.length < 2){
if(func0(data6) < 1){
const err21 = {instancePath:instancePath+"/stages/" + i0+"/name",schemaPath:"#/properties/stages/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema2.properties.stages.items.properties.name,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/stages/" + i0+"/name",schemaPath:"#/properties/stages/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.stages.items.properties.name.type,parentSchema:schema2.properties.stages.items.properties.name,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid3 = _errs15 === errors;
}
let data7 = data5.type;
const _errs17 = errors;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/stages/" + i0+"/type",schemaPath:"#/properties/stages/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema2.properties.stages.items.properties.type.type,parentSchema:schema2.properties.stages.items.properties.type,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs18 = errors;
const vSchema0 = schema2.properties.stages.items.properties.type.enum;
if(!(((data7 === "open") || (data7 === "won")) || (data7 === "lost"))){
const err24 = {instancePath:instancePath+"/stages/" + i0+"/type",schemaPath:"#/properties/stages/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema2.properties.stages.items.properties.type.enum},schema:schema2.properties.stages.items.properties.type.enum,parentSchema:schema2.properties.stages.items.properties.type,data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid3 = _errs17 === errors;
if(data5.win_probability !== undefined){
let data8 = data5.win_probability;
const _errs19 = errors;
if((!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))) && (data8 !== null)){
const err25 = {instancePath:instancePath+"/stages/" + i0+"/win_probability",schemaPath:"#/properties/stages/items/properties/win_probability/type",keyword:"type",params:{type: schema2.properties.stages.items.properties.win_probability.type},schema:schema2.properties.stages.items.properties.win_probability.type,parentSchema:schema2.properties.stages.items.properties.win_probability,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs20 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 100 || isNaN(data8)){
const err26 = {instancePath:instancePath+"/stages/" + i0+"/win_probability",schemaPath:"#/properties/stages/items/properties/win_probability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema2.properties.stages.items.properties.win_probability,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err27 = {instancePath:instancePath+"/stages/" + i0+"/win_probability",schemaPath:"#/properties/stages/items/properties/win_probability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema2.properties.stages.items.properties.win_probability,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
var valid3 = _errs19 === errors;
}
}
else {
const err28 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.stages.items.type,parentSchema:schema2.properties.stages.items,data:data5};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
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
const err29 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/type",keyword:"type",params:{type: "array"},schema:schema2.properties.stages.type,parentSchema:schema2.properties.stages,data:data4};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid0 = _errs10 === errors;
}
}
else {
const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_crm_create_pipeline_stage = validate3;
const schema3 = {"type":"object","required":["pipelineId","name"],"properties":{"pipelineId":{"type":"string"},"name":{"type":"string","maxLength":200,"minLength":1},"position":{"type":"integer","minimum":0,"maximum":9007199254740991},"type":{"type":"string","enum":["open","won","lost"],"default":"open"},"win_probability":{"type":["integer","null"],"minimum":0,"maximum":100},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
data.type = "open";
}
if(data.pipelineId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pipelineId"},schema:schema3.required,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema3.required,parentSchema:schema3,data};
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
if(!((((((key0 === "pipelineId") || (key0 === "name")) || (key0 === "position")) || (key0 === "type")) || (key0 === "win_probability")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.pipelineId !== undefined){
let data0 = data.pipelineId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/type",keyword:"type",params:{type: "string"},schema:schema3.properties.pipelineId.type,parentSchema:schema3.properties.pipelineId,data:data0};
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
if(data.name !== undefined){
let data1 = data.name;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length > 400){
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.name,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
else {
if(func0(data1) > 200){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema3.properties.name,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.length < 2){
if(func0(data1) < 1){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema3.properties.name,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema3.properties.name.type,parentSchema:schema3.properties.name,data:data1};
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
if(data.position !== undefined){
let data2 = data.position;
const _errs6 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err8 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/type",keyword:"type",params:{type: "integer"},schema:schema3.properties.position.type,parentSchema:schema3.properties.position,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema3.properties.position,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema3.properties.position,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid0 = _errs6 === errors;
}
let data3 = data.type;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},schema:schema3.properties.type.type,parentSchema:schema3.properties.type,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs9 = errors;
const vSchema0 = schema3.properties.type.enum;
if(!(((data3 === "open") || (data3 === "won")) || (data3 === "lost"))){
const err12 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues: schema3.properties.type.enum},schema:schema3.properties.type.enum,parentSchema:schema3.properties.type,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs8 === errors;
if(data.win_probability !== undefined){
let data4 = data.win_probability;
const _errs10 = errors;
if((!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))) && (data4 !== null)){
const err13 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/type",keyword:"type",params:{type: schema3.properties.win_probability.type},schema:schema3.properties.win_probability.type,parentSchema:schema3.properties.win_probability,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema3.properties.win_probability,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err15 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema3.properties.win_probability,data:data4};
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
if(data.external_id !== undefined){
let data5 = data.external_id;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema3.properties.external_id.type},schema:schema3.properties.external_id.type,parentSchema:schema3.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs13 = errors;
if(typeof data5 === "string"){
if(data5.length > 510){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema3.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(func0(data5) > 255){
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema3.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data5.length < 2){
if(func0(data5) < 1){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema3.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
var valid0 = _errs12 === errors;
}
}
else {
const err20 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

export const input_crm_delete_client = validate4;
const schema4 = {"type":"object","required":["clientId"],"properties":{"clientId":{"type":"string"}},"additionalProperties":false};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.clientId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "clientId"},schema:schema4.required,parentSchema:schema4,data};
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
if(!(key0 === "clientId")){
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
if(data.clientId !== undefined){
let data0 = data.clientId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: "string"},schema:schema4.properties.clientId.type,parentSchema:schema4.properties.clientId,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

export const input_crm_delete_deal = validate5;
const schema5 = {"type":"object","required":["dealId"],"properties":{"dealId":{"type":"string"}},"additionalProperties":false};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.dealId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "dealId"},schema:schema5.required,parentSchema:schema5,data};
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
if(!(key0 === "dealId")){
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
if(data.dealId !== undefined){
let data0 = data.dealId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/dealId",schemaPath:"#/properties/dealId/type",keyword:"type",params:{type: "string"},schema:schema5.properties.dealId.type,parentSchema:schema5.properties.dealId,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}

export const input_crm_export_clients = validate6;
const schema6 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["active","prospect","inactive","archived"]},{"type":"array","items":{"type":"string","enum":["active","prospect","inactive","archived"]},"minItems":1,"maxItems":100}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"afterId":{"type":"string"},"search":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};
const formats2 = formats["date-time"];

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
data.format = "csv";
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "format") || (key0 === "where"))){
if(!(errors < most0)){
break;
}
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
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema6.properties.format.type,parentSchema:schema6.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema6.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema6.properties.format.enum},schema:schema6.properties.format.enum,parentSchema:schema6.properties.format,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.where !== undefined){
let data1 = data.where;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(((((key1 === "updated_since") || (key1 === "status")) || (key1 === "external_id")) || (key1 === "afterId")) || (key1 === "search"))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema6.properties.where,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.updated_since !== undefined){
let data2 = data1.updated_since;
const _errs7 = errors;
const _errs8 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.updated_since.type,parentSchema:schema6.properties.where.properties.updated_since,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
if(data1.status !== undefined){
let data3 = data1.status;
const _errs9 = errors;
const _errs10 = errors;
if(true){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.status.anyOf[0].type,parentSchema:schema6.properties.where.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs12 = errors;
const vSchema1 = schema6.properties.where.properties.status.anyOf[0].enum;
if(!((((data3 === "active") || (data3 === "prospect")) || (data3 === "inactive")) || (data3 === "archived"))){
const err7 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema6.properties.where.properties.status.anyOf[0].enum},schema:schema6.properties.where.properties.status.anyOf[0].enum,parentSchema:schema6.properties.where.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid0 = _errs11 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
var _valid0 = false;
if(!(!(Array.isArray(data3)))){
const _errs13 = errors;
const _errs14 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err8 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid4 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data4 = data3[i0];
const _errs15 = errors;
if(typeof data4 !== "string"){
const err10 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema6.properties.where.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs16 = errors;
const vSchema2 = schema6.properties.where.properties.status.anyOf[1].items.enum;
if(!((((data4 === "active") || (data4 === "prospect")) || (data4 === "inactive")) || (data4 === "archived"))){
const err11 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema6.properties.where.properties.status.anyOf[1].items.enum},schema:schema6.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema6.properties.where.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs15 === errors;
if(!valid3){
valid4 = false;
}
}
}
}
else {
const err12 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.where.properties.status.anyOf[1].type,parentSchema:schema6.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var _valid0 = _errs13 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
}
}
if(!valid2){
const err13 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.where.properties.status.anyOf,parentSchema:schema6.properties.where.properties.status,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs9 === errors;
}
if(data1.external_id !== undefined){
let data5 = data1.external_id;
const _errs17 = errors;
const _errs18 = errors;
if(typeof data5 !== "string"){
let valid5 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs19 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema6.properties.where.properties.external_id.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs20 = errors;
var _valid1 = _errs19 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs21 = errors;
const _errs22 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err15 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.where.properties.external_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data5.length < 1){
const err16 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.where.properties.external_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const most3 = errors + 5000;
if(data5.length <= 5100){
let valid7 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data6 = data5[i1];
const _errs23 = errors;
if(typeof data6 !== "string"){
const err17 = {instancePath:instancePath+"/where/external_id/" + i1,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema6.properties.where.properties.external_id.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs24 = errors;
var valid6 = _errs23 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err18 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema6.properties.where.properties.external_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid1 = _errs21 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(data5 !== null)){
const _errs25 = errors;
if(data5 !== null){
const err19 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema6.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema6.properties.where.properties.external_id.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs26 = errors;
var _valid1 = _errs25 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
}
if(!valid5){
const err20 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.where.properties.external_id.anyOf,parentSchema:schema6.properties.where.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
errors = _errs18;
if(vErrors !== null){
if(_errs18){
vErrors.length = _errs18;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs17 === errors;
}
if(data1.afterId !== undefined){
let data7 = data1.afterId;
const _errs27 = errors;
if(typeof data7 !== "string"){
const err21 = {instancePath:instancePath+"/where/afterId",schemaPath:"#/properties/where/properties/afterId/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.afterId.type,parentSchema:schema6.properties.where.properties.afterId,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs28 = errors;
var valid1 = _errs27 === errors;
}
if(data1.search !== undefined){
let data8 = data1.search;
const _errs29 = errors;
if(typeof data8 !== "string"){
const err22 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema6.properties.where.properties.search.type,parentSchema:schema6.properties.where.properties.search,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs30 = errors;
var valid1 = _errs29 === errors;
}
}
else {
const err23 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema6.properties.where.type,parentSchema:schema6.properties.where,data:data1};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err24 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

export const input_crm_export_deals = validate7;
const schema7 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["open","won","lost","archived"]},{"type":"array","items":{"type":"string","enum":["open","won","lost","archived"]},"minItems":1,"maxItems":100}]},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipelineId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"stageId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"value_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100},{"type":"null"}]},"value_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"value_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date_from":{"type":"string","format":"date"},"close_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"}},"additionalProperties":false},"amounts":{"type":"string","enum":["minor_unit","main_unit"],"default":"minor_unit"}},"additionalProperties":false};
const func18 = Object.prototype.hasOwnProperty;

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
data.format = "csv";
}
if(data.amounts === undefined){
data.amounts = "minor_unit";
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((key0 === "format") || (key0 === "where")) || (key0 === "amounts"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema7.properties.format.type,parentSchema:schema7.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema7.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema7.properties.format.enum},schema:schema7.properties.format.enum,parentSchema:schema7.properties.format,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.where !== undefined){
let data1 = data.where;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(func18.call(schema7.properties.where.properties, key1))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema7.properties.where,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.updated_since !== undefined){
let data2 = data1.updated_since;
const _errs7 = errors;
const _errs8 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.updated_since.type,parentSchema:schema7.properties.where.properties.updated_since,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
if(data1.status !== undefined){
let data3 = data1.status;
const _errs9 = errors;
const _errs10 = errors;
if(true){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.status.anyOf[0].type,parentSchema:schema7.properties.where.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs12 = errors;
const vSchema1 = schema7.properties.where.properties.status.anyOf[0].enum;
if(!((((data3 === "open") || (data3 === "won")) || (data3 === "lost")) || (data3 === "archived"))){
const err7 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema7.properties.where.properties.status.anyOf[0].enum},schema:schema7.properties.where.properties.status.anyOf[0].enum,parentSchema:schema7.properties.where.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid0 = _errs11 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
var _valid0 = false;
if(!(!(Array.isArray(data3)))){
const _errs13 = errors;
const _errs14 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err8 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid4 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data4 = data3[i0];
const _errs15 = errors;
if(typeof data4 !== "string"){
const err10 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs16 = errors;
const vSchema2 = schema7.properties.where.properties.status.anyOf[1].items.enum;
if(!((((data4 === "open") || (data4 === "won")) || (data4 === "lost")) || (data4 === "archived"))){
const err11 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema7.properties.where.properties.status.anyOf[1].items.enum},schema:schema7.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema7.properties.where.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs15 === errors;
if(!valid3){
valid4 = false;
}
}
}
}
else {
const err12 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.status.anyOf[1].type,parentSchema:schema7.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var _valid0 = _errs13 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
}
}
if(!valid2){
const err13 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.status.anyOf,parentSchema:schema7.properties.where.properties.status,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs9 === errors;
}
if(data1.clientId !== undefined){
let data5 = data1.clientId;
const _errs17 = errors;
const _errs18 = errors;
if(typeof data5 !== "string"){
let valid5 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs19 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.clientId.anyOf[0].type,parentSchema:schema7.properties.where.properties.clientId.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs20 = errors;
var _valid1 = _errs19 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs21 = errors;
const _errs22 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err15 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data5.length < 1){
const err16 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const most3 = errors + 5000;
if(data5.length <= 5100){
let valid7 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data6 = data5[i1];
const _errs23 = errors;
if(typeof data6 !== "string"){
const err17 = {instancePath:instancePath+"/where/clientId/" + i1,schemaPath:"#/properties/where/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.clientId.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.clientId.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs24 = errors;
var valid6 = _errs23 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err18 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.clientId.anyOf[1].type,parentSchema:schema7.properties.where.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid1 = _errs21 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(data5 !== null)){
const _errs25 = errors;
if(data5 !== null){
const err19 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.where.properties.clientId.anyOf[2].type,parentSchema:schema7.properties.where.properties.clientId.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs26 = errors;
var _valid1 = _errs25 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
}
if(!valid5){
const err20 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.clientId.anyOf,parentSchema:schema7.properties.where.properties.clientId,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
errors = _errs18;
if(vErrors !== null){
if(_errs18){
vErrors.length = _errs18;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs17 === errors;
}
if(data1.pipelineId !== undefined){
let data7 = data1.pipelineId;
const _errs27 = errors;
const _errs28 = errors;
if(typeof data7 !== "string"){
let valid8 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs29 = errors;
if(typeof data7 !== "string"){
const err21 = {instancePath:instancePath+"/where/pipelineId",schemaPath:"#/properties/where/properties/pipelineId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.pipelineId.anyOf[0].type,parentSchema:schema7.properties.where.properties.pipelineId.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs30 = errors;
var _valid2 = _errs29 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs31 = errors;
const _errs32 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err22 = {instancePath:instancePath+"/where/pipelineId",schemaPath:"#/properties/where/properties/pipelineId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.pipelineId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7.length < 1){
const err23 = {instancePath:instancePath+"/where/pipelineId",schemaPath:"#/properties/where/properties/pipelineId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.pipelineId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const most4 = errors + 5000;
if(data7.length <= 5100){
let valid10 = true;
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most4)){
break;
}
let data8 = data7[i2];
const _errs33 = errors;
if(typeof data8 !== "string"){
const err24 = {instancePath:instancePath+"/where/pipelineId/" + i2,schemaPath:"#/properties/where/properties/pipelineId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.pipelineId.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.pipelineId.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs34 = errors;
var valid9 = _errs33 === errors;
if(!valid9){
valid10 = false;
}
}
}
}
else {
const err25 = {instancePath:instancePath+"/where/pipelineId",schemaPath:"#/properties/where/properties/pipelineId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.pipelineId.anyOf[1].type,parentSchema:schema7.properties.where.properties.pipelineId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var _valid2 = _errs31 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
}
}
if(!valid8){
const err26 = {instancePath:instancePath+"/where/pipelineId",schemaPath:"#/properties/where/properties/pipelineId/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.pipelineId.anyOf,parentSchema:schema7.properties.where.properties.pipelineId,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
else {
errors = _errs28;
if(vErrors !== null){
if(_errs28){
vErrors.length = _errs28;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs27 === errors;
}
if(data1.stageId !== undefined){
let data9 = data1.stageId;
const _errs35 = errors;
const _errs36 = errors;
if(typeof data9 !== "string"){
let valid11 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs37 = errors;
if(typeof data9 !== "string"){
const err27 = {instancePath:instancePath+"/where/stageId",schemaPath:"#/properties/where/properties/stageId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.stageId.anyOf[0].type,parentSchema:schema7.properties.where.properties.stageId.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const _errs38 = errors;
var _valid3 = _errs37 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs39 = errors;
const _errs40 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err28 = {instancePath:instancePath+"/where/stageId",schemaPath:"#/properties/where/properties/stageId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.stageId.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data9.length < 1){
const err29 = {instancePath:instancePath+"/where/stageId",schemaPath:"#/properties/where/properties/stageId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.stageId.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const most5 = errors + 5000;
if(data9.length <= 5100){
let valid13 = true;
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most5)){
break;
}
let data10 = data9[i3];
const _errs41 = errors;
if(typeof data10 !== "string"){
const err30 = {instancePath:instancePath+"/where/stageId/" + i3,schemaPath:"#/properties/where/properties/stageId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.stageId.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.stageId.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs42 = errors;
var valid12 = _errs41 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err31 = {instancePath:instancePath+"/where/stageId",schemaPath:"#/properties/where/properties/stageId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.stageId.anyOf[1].type,parentSchema:schema7.properties.where.properties.stageId.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var _valid3 = _errs39 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
}
}
if(!valid11){
const err32 = {instancePath:instancePath+"/where/stageId",schemaPath:"#/properties/where/properties/stageId/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.stageId.anyOf,parentSchema:schema7.properties.where.properties.stageId,data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
else {
errors = _errs36;
if(vErrors !== null){
if(_errs36){
vErrors.length = _errs36;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs35 === errors;
}
if(data1.value_cents !== undefined){
let data11 = data1.value_cents;
const _errs43 = errors;
const _errs44 = errors;
if(data11 !== null){
let valid14 = false;
var _valid4 = false;
if(!(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11))))){
const _errs45 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err33 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.where.properties.value_cents.anyOf[0].type,parentSchema:schema7.properties.where.properties.value_cents.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs46 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err34 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.where.properties.value_cents.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data11 < -9007199254740991 || isNaN(data11)){
const err35 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema7.properties.where.properties.value_cents.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
var _valid4 = _errs45 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(!(Array.isArray(data11)))){
const _errs47 = errors;
const _errs48 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err36 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data11.length < 1){
const err37 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const most6 = errors + 5000;
if(data11.length <= 5100){
let valid16 = true;
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most6)){
break;
}
let data12 = data11[i4];
const _errs49 = errors;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err38 = {instancePath:instancePath+"/where/value_cents/" + i4,schemaPath:"#/properties/where/properties/value_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.where.properties.value_cents.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
const _errs50 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err39 = {instancePath:instancePath+"/where/value_cents/" + i4,schemaPath:"#/properties/where/properties/value_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data12 < -9007199254740991 || isNaN(data12)){
const err40 = {instancePath:instancePath+"/where/value_cents/" + i4,schemaPath:"#/properties/where/properties/value_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
var valid15 = _errs49 === errors;
if(!valid15){
valid16 = false;
}
}
}
}
else {
const err41 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.value_cents.anyOf[1].type,parentSchema:schema7.properties.where.properties.value_cents.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
var _valid4 = _errs47 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(data11 !== null)){
const _errs51 = errors;
if(data11 !== null){
const err42 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.where.properties.value_cents.anyOf[2].type,parentSchema:schema7.properties.where.properties.value_cents.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const _errs52 = errors;
var _valid4 = _errs51 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
}
}
}
if(!valid14){
const err43 = {instancePath:instancePath+"/where/value_cents",schemaPath:"#/properties/where/properties/value_cents/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.value_cents.anyOf,parentSchema:schema7.properties.where.properties.value_cents,data:data11};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
else {
errors = _errs44;
if(vErrors !== null){
if(_errs44){
vErrors.length = _errs44;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs43 === errors;
}
if(data1.value_cents_from !== undefined){
let data13 = data1.value_cents_from;
const _errs53 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err44 = {instancePath:instancePath+"/where/value_cents_from",schemaPath:"#/properties/where/properties/value_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.where.properties.value_cents_from.type,parentSchema:schema7.properties.where.properties.value_cents_from,data:data13};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs54 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err45 = {instancePath:instancePath+"/where/value_cents_from",schemaPath:"#/properties/where/properties/value_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.where.properties.value_cents_from,data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data13 < -9007199254740991 || isNaN(data13)){
const err46 = {instancePath:instancePath+"/where/value_cents_from",schemaPath:"#/properties/where/properties/value_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema7.properties.where.properties.value_cents_from,data:data13};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
var valid1 = _errs53 === errors;
}
if(data1.value_cents_to !== undefined){
let data14 = data1.value_cents_to;
const _errs55 = errors;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err47 = {instancePath:instancePath+"/where/value_cents_to",schemaPath:"#/properties/where/properties/value_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.where.properties.value_cents_to.type,parentSchema:schema7.properties.where.properties.value_cents_to,data:data14};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs56 = errors;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 9007199254740991 || isNaN(data14)){
const err48 = {instancePath:instancePath+"/where/value_cents_to",schemaPath:"#/properties/where/properties/value_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.where.properties.value_cents_to,data:data14};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data14 < -9007199254740991 || isNaN(data14)){
const err49 = {instancePath:instancePath+"/where/value_cents_to",schemaPath:"#/properties/where/properties/value_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema7.properties.where.properties.value_cents_to,data:data14};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
var valid1 = _errs55 === errors;
}
if(data1.currency !== undefined){
let data15 = data1.currency;
const _errs57 = errors;
const _errs58 = errors;
if(typeof data15 !== "string"){
let valid17 = false;
var _valid5 = false;
if(!(typeof data15 !== "string")){
const _errs59 = errors;
if(typeof data15 !== "string"){
const err50 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.currency.anyOf[0].type,parentSchema:schema7.properties.where.properties.currency.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs60 = errors;
var _valid5 = _errs59 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
var _valid5 = false;
if(!(!(Array.isArray(data15)))){
const _errs61 = errors;
const _errs62 = errors;
if(Array.isArray(data15)){
if(data15.length > 100){
const err51 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.currency.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data15.length < 1){
const err52 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.currency.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const most7 = errors + 5000;
if(data15.length <= 5100){
let valid19 = true;
const len5 = data15.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most7)){
break;
}
let data16 = data15[i5];
const _errs63 = errors;
if(typeof data16 !== "string"){
const err53 = {instancePath:instancePath+"/where/currency/" + i5,schemaPath:"#/properties/where/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.currency.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.currency.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
const _errs64 = errors;
var valid18 = _errs63 === errors;
if(!valid18){
valid19 = false;
}
}
}
}
else {
const err54 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.currency.anyOf[1].type,parentSchema:schema7.properties.where.properties.currency.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
var _valid5 = _errs61 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
var _valid5 = false;
if(!(data15 !== null)){
const _errs65 = errors;
if(data15 !== null){
const err55 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.where.properties.currency.anyOf[2].type,parentSchema:schema7.properties.where.properties.currency.anyOf[2],data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const _errs66 = errors;
var _valid5 = _errs65 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
}
}
}
if(!valid17){
const err56 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.currency.anyOf,parentSchema:schema7.properties.where.properties.currency,data:data15};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
else {
errors = _errs58;
if(vErrors !== null){
if(_errs58){
vErrors.length = _errs58;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs57 === errors;
}
if(data1.close_date !== undefined){
let data17 = data1.close_date;
const _errs67 = errors;
const _errs68 = errors;
if(data17 !== null){
let valid20 = false;
var _valid6 = false;
if(!(typeof data17 !== "string")){
const _errs69 = errors;
const _errs70 = errors;
if((typeof data17 == "number") && (isFinite(data17))){
}
if(typeof data17 === "string"){
if(!(formats0(data17))){
const err57 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.where.properties.close_date.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.close_date.anyOf[0].type,parentSchema:schema7.properties.where.properties.close_date.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
var _valid6 = _errs69 === errors;
}
valid20 = valid20 || _valid6;
if(!valid20){
var _valid6 = false;
if(!(!(Array.isArray(data17)))){
const _errs71 = errors;
const _errs72 = errors;
if(Array.isArray(data17)){
if(data17.length > 100){
const err59 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.close_date.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data17.length < 1){
const err60 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.close_date.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
const most8 = errors + 5000;
if(data17.length <= 5100){
let valid22 = true;
const len6 = data17.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most8)){
break;
}
let data18 = data17[i6];
const _errs73 = errors;
const _errs74 = errors;
if((typeof data18 == "number") && (isFinite(data18))){
}
if(typeof data18 === "string"){
if(!(formats0(data18))){
const err61 = {instancePath:instancePath+"/where/close_date/" + i6,schemaPath:"#/properties/where/properties/close_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.where.properties.close_date.anyOf[1].items,data:data18};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/where/close_date/" + i6,schemaPath:"#/properties/where/properties/close_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.close_date.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.close_date.anyOf[1].items,data:data18};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var valid21 = _errs73 === errors;
if(!valid21){
valid22 = false;
}
}
}
}
else {
const err63 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.close_date.anyOf[1].type,parentSchema:schema7.properties.where.properties.close_date.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var _valid6 = _errs71 === errors;
}
valid20 = valid20 || _valid6;
if(!valid20){
var _valid6 = false;
if(!(data17 !== null)){
const _errs75 = errors;
if(data17 !== null){
const err64 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.where.properties.close_date.anyOf[2].type,parentSchema:schema7.properties.where.properties.close_date.anyOf[2],data:data17};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
const _errs76 = errors;
var _valid6 = _errs75 === errors;
}
valid20 = valid20 || _valid6;
if(!valid20){
}
}
}
if(!valid20){
const err65 = {instancePath:instancePath+"/where/close_date",schemaPath:"#/properties/where/properties/close_date/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.close_date.anyOf,parentSchema:schema7.properties.where.properties.close_date,data:data17};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
else {
errors = _errs68;
if(vErrors !== null){
if(_errs68){
vErrors.length = _errs68;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs67 === errors;
}
if(data1.close_date_from !== undefined){
let data19 = data1.close_date_from;
const _errs77 = errors;
const _errs78 = errors;
if((typeof data19 == "number") && (isFinite(data19))){
}
if(typeof data19 === "string"){
if(!(formats0(data19))){
const err66 = {instancePath:instancePath+"/where/close_date_from",schemaPath:"#/properties/where/properties/close_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.where.properties.close_date_from,data:data19};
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
const err67 = {instancePath:instancePath+"/where/close_date_from",schemaPath:"#/properties/where/properties/close_date_from/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.close_date_from.type,parentSchema:schema7.properties.where.properties.close_date_from,data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
var valid1 = _errs77 === errors;
}
if(data1.close_date_to !== undefined){
let data20 = data1.close_date_to;
const _errs79 = errors;
const _errs80 = errors;
if((typeof data20 == "number") && (isFinite(data20))){
}
if(typeof data20 === "string"){
if(!(formats0(data20))){
const err68 = {instancePath:instancePath+"/where/close_date_to",schemaPath:"#/properties/where/properties/close_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.where.properties.close_date_to,data:data20};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
else {
const err69 = {instancePath:instancePath+"/where/close_date_to",schemaPath:"#/properties/where/properties/close_date_to/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.close_date_to.type,parentSchema:schema7.properties.where.properties.close_date_to,data:data20};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var valid1 = _errs79 === errors;
}
if(data1.external_id !== undefined){
let data21 = data1.external_id;
const _errs81 = errors;
const _errs82 = errors;
if(typeof data21 !== "string"){
let valid23 = false;
var _valid7 = false;
if(!(typeof data21 !== "string")){
const _errs83 = errors;
if(typeof data21 !== "string"){
const err70 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema7.properties.where.properties.external_id.anyOf[0],data:data21};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
const _errs84 = errors;
var _valid7 = _errs83 === errors;
}
valid23 = valid23 || _valid7;
if(!valid23){
var _valid7 = false;
if(!(!(Array.isArray(data21)))){
const _errs85 = errors;
const _errs86 = errors;
if(Array.isArray(data21)){
if(data21.length > 100){
const err71 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.where.properties.external_id.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
if(data21.length < 1){
const err72 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.where.properties.external_id.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
const most9 = errors + 5000;
if(data21.length <= 5100){
let valid25 = true;
const len7 = data21.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most9)){
break;
}
let data22 = data21[i7];
const _errs87 = errors;
if(typeof data22 !== "string"){
const err73 = {instancePath:instancePath+"/where/external_id/" + i7,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema7.properties.where.properties.external_id.anyOf[1].items,data:data22};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
const _errs88 = errors;
var valid24 = _errs87 === errors;
if(!valid24){
valid25 = false;
}
}
}
}
else {
const err74 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema7.properties.where.properties.external_id.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var _valid7 = _errs85 === errors;
}
valid23 = valid23 || _valid7;
if(!valid23){
var _valid7 = false;
if(!(data21 !== null)){
const _errs89 = errors;
if(data21 !== null){
const err75 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema7.properties.where.properties.external_id.anyOf[2],data:data21};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
const _errs90 = errors;
var _valid7 = _errs89 === errors;
}
valid23 = valid23 || _valid7;
if(!valid23){
}
}
}
if(!valid23){
const err76 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.where.properties.external_id.anyOf,parentSchema:schema7.properties.where.properties.external_id,data:data21};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
else {
errors = _errs82;
if(vErrors !== null){
if(_errs82){
vErrors.length = _errs82;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs81 === errors;
}
if(data1.search !== undefined){
let data23 = data1.search;
const _errs91 = errors;
if(typeof data23 !== "string"){
const err77 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema7.properties.where.properties.search.type,parentSchema:schema7.properties.where.properties.search,data:data23};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
const _errs92 = errors;
var valid1 = _errs91 === errors;
}
}
else {
const err78 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema7.properties.where.type,parentSchema:schema7.properties.where,data:data1};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var valid0 = _errs4 === errors;
}
let data24 = data.amounts;
const _errs93 = errors;
if(typeof data24 !== "string"){
const err79 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/type",keyword:"type",params:{type: "string"},schema:schema7.properties.amounts.type,parentSchema:schema7.properties.amounts,data:data24};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
const _errs94 = errors;
const vSchema3 = schema7.properties.amounts.enum;
if(!((data24 === "minor_unit") || (data24 === "main_unit"))){
const err80 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/enum",keyword:"enum",params:{allowedValues: schema7.properties.amounts.enum},schema:schema7.properties.amounts.enum,parentSchema:schema7.properties.amounts,data:data24};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid0 = _errs93 === errors;
}
else {
const err81 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_crm_export_leads = validate8;
const schema8 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"score":{"anyOf":[{"type":"integer","minimum":0,"maximum":100},{"type":"array","items":{"type":"integer","minimum":0,"maximum":100},"minItems":1,"maxItems":100}]},"score_from":{"type":"integer","minimum":0,"maximum":100},"score_to":{"type":"integer","minimum":0,"maximum":100},"run_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipeline_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"stage_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
data.format = "csv";
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "format") || (key0 === "where"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema8.properties.format.type,parentSchema:schema8.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema8.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema8.properties.format.enum},schema:schema8.properties.format.enum,parentSchema:schema8.properties.format,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.where !== undefined){
let data1 = data.where;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(func18.call(schema8.properties.where.properties, key1))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema8.properties.where,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.updated_since !== undefined){
let data2 = data1.updated_since;
const _errs7 = errors;
const _errs8 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema8.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.updated_since.type,parentSchema:schema8.properties.where.properties.updated_since,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
if(data1.score !== undefined){
let data3 = data1.score;
const _errs9 = errors;
const _errs10 = errors;
if(true){
let valid2 = false;
var _valid0 = false;
if(!(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3))))){
const _errs11 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err6 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema8.properties.where.properties.score.anyOf[0].type,parentSchema:schema8.properties.where.properties.score.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs12 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema8.properties.where.properties.score.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err8 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema8.properties.where.properties.score.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var _valid0 = _errs11 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
var _valid0 = false;
if(!(!(Array.isArray(data3)))){
const _errs13 = errors;
const _errs14 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err9 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.where.properties.score.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data3.length < 1){
const err10 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.where.properties.score.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid4 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data4 = data3[i0];
const _errs15 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err11 = {instancePath:instancePath+"/where/score/" + i0,schemaPath:"#/properties/where/properties/score/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema8.properties.where.properties.score.anyOf[1].items.type,parentSchema:schema8.properties.where.properties.score.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs16 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err12 = {instancePath:instancePath+"/where/score/" + i0,schemaPath:"#/properties/where/properties/score/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema8.properties.where.properties.score.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err13 = {instancePath:instancePath+"/where/score/" + i0,schemaPath:"#/properties/where/properties/score/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema8.properties.where.properties.score.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid3 = _errs15 === errors;
if(!valid3){
valid4 = false;
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema8.properties.where.properties.score.anyOf[1].type,parentSchema:schema8.properties.where.properties.score.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid0 = _errs13 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
}
}
if(!valid2){
const err15 = {instancePath:instancePath+"/where/score",schemaPath:"#/properties/where/properties/score/anyOf",keyword:"anyOf",params:{},schema:schema8.properties.where.properties.score.anyOf,parentSchema:schema8.properties.where.properties.score,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs9 === errors;
}
if(data1.score_from !== undefined){
let data5 = data1.score_from;
const _errs17 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/where/score_from",schemaPath:"#/properties/where/properties/score_from/type",keyword:"type",params:{type: "integer"},schema:schema8.properties.where.properties.score_from.type,parentSchema:schema8.properties.where.properties.score_from,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs18 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 100 || isNaN(data5)){
const err17 = {instancePath:instancePath+"/where/score_from",schemaPath:"#/properties/where/properties/score_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema8.properties.where.properties.score_from,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/where/score_from",schemaPath:"#/properties/where/properties/score_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema8.properties.where.properties.score_from,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid1 = _errs17 === errors;
}
if(data1.score_to !== undefined){
let data6 = data1.score_to;
const _errs19 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err19 = {instancePath:instancePath+"/where/score_to",schemaPath:"#/properties/where/properties/score_to/type",keyword:"type",params:{type: "integer"},schema:schema8.properties.where.properties.score_to.type,parentSchema:schema8.properties.where.properties.score_to,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs20 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 100 || isNaN(data6)){
const err20 = {instancePath:instancePath+"/where/score_to",schemaPath:"#/properties/where/properties/score_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema8.properties.where.properties.score_to,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err21 = {instancePath:instancePath+"/where/score_to",schemaPath:"#/properties/where/properties/score_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema8.properties.where.properties.score_to,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
var valid1 = _errs19 === errors;
}
if(data1.run_id !== undefined){
let data7 = data1.run_id;
const _errs21 = errors;
const _errs22 = errors;
if(typeof data7 !== "string"){
let valid5 = false;
var _valid1 = false;
if(!(typeof data7 !== "string")){
const _errs23 = errors;
if(typeof data7 !== "string"){
const err22 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.run_id.anyOf[0].type,parentSchema:schema8.properties.where.properties.run_id.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs24 = errors;
var _valid1 = _errs23 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(!(Array.isArray(data7)))){
const _errs25 = errors;
const _errs26 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err23 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.where.properties.run_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data7.length < 1){
const err24 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.where.properties.run_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const most3 = errors + 5000;
if(data7.length <= 5100){
let valid7 = true;
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data8 = data7[i1];
const _errs27 = errors;
if(typeof data8 !== "string"){
const err25 = {instancePath:instancePath+"/where/run_id/" + i1,schemaPath:"#/properties/where/properties/run_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.run_id.anyOf[1].items.type,parentSchema:schema8.properties.where.properties.run_id.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs28 = errors;
var valid6 = _errs27 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err26 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema8.properties.where.properties.run_id.anyOf[1].type,parentSchema:schema8.properties.where.properties.run_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var _valid1 = _errs25 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(data7 !== null)){
const _errs29 = errors;
if(data7 !== null){
const err27 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema8.properties.where.properties.run_id.anyOf[2].type,parentSchema:schema8.properties.where.properties.run_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const _errs30 = errors;
var _valid1 = _errs29 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
}
if(!valid5){
const err28 = {instancePath:instancePath+"/where/run_id",schemaPath:"#/properties/where/properties/run_id/anyOf",keyword:"anyOf",params:{},schema:schema8.properties.where.properties.run_id.anyOf,parentSchema:schema8.properties.where.properties.run_id,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
else {
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs21 === errors;
}
if(data1.pipeline_id !== undefined){
let data9 = data1.pipeline_id;
const _errs31 = errors;
const _errs32 = errors;
if(typeof data9 !== "string"){
let valid8 = false;
var _valid2 = false;
if(!(typeof data9 !== "string")){
const _errs33 = errors;
if(typeof data9 !== "string"){
const err29 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.pipeline_id.anyOf[0].type,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs34 = errors;
var _valid2 = _errs33 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(!(Array.isArray(data9)))){
const _errs35 = errors;
const _errs36 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err30 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data9.length < 1){
const err31 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const most4 = errors + 5000;
if(data9.length <= 5100){
let valid10 = true;
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most4)){
break;
}
let data10 = data9[i2];
const _errs37 = errors;
if(typeof data10 !== "string"){
const err32 = {instancePath:instancePath+"/where/pipeline_id/" + i2,schemaPath:"#/properties/where/properties/pipeline_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.pipeline_id.anyOf[1].items.type,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs38 = errors;
var valid9 = _errs37 === errors;
if(!valid9){
valid10 = false;
}
}
}
}
else {
const err33 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema8.properties.where.properties.pipeline_id.anyOf[1].type,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var _valid2 = _errs35 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(data9 !== null)){
const _errs39 = errors;
if(data9 !== null){
const err34 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema8.properties.where.properties.pipeline_id.anyOf[2].type,parentSchema:schema8.properties.where.properties.pipeline_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs40 = errors;
var _valid2 = _errs39 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
}
}
}
if(!valid8){
const err35 = {instancePath:instancePath+"/where/pipeline_id",schemaPath:"#/properties/where/properties/pipeline_id/anyOf",keyword:"anyOf",params:{},schema:schema8.properties.where.properties.pipeline_id.anyOf,parentSchema:schema8.properties.where.properties.pipeline_id,data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
else {
errors = _errs32;
if(vErrors !== null){
if(_errs32){
vErrors.length = _errs32;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs31 === errors;
}
if(data1.stage_id !== undefined){
let data11 = data1.stage_id;
const _errs41 = errors;
const _errs42 = errors;
if(typeof data11 !== "string"){
let valid11 = false;
var _valid3 = false;
if(!(typeof data11 !== "string")){
const _errs43 = errors;
if(typeof data11 !== "string"){
const err36 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.stage_id.anyOf[0].type,parentSchema:schema8.properties.where.properties.stage_id.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs44 = errors;
var _valid3 = _errs43 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(!(Array.isArray(data11)))){
const _errs45 = errors;
const _errs46 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err37 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.where.properties.stage_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data11.length < 1){
const err38 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.where.properties.stage_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
const most5 = errors + 5000;
if(data11.length <= 5100){
let valid13 = true;
const len3 = data11.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most5)){
break;
}
let data12 = data11[i3];
const _errs47 = errors;
if(typeof data12 !== "string"){
const err39 = {instancePath:instancePath+"/where/stage_id/" + i3,schemaPath:"#/properties/where/properties/stage_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.stage_id.anyOf[1].items.type,parentSchema:schema8.properties.where.properties.stage_id.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs48 = errors;
var valid12 = _errs47 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err40 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema8.properties.where.properties.stage_id.anyOf[1].type,parentSchema:schema8.properties.where.properties.stage_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var _valid3 = _errs45 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(data11 !== null)){
const _errs49 = errors;
if(data11 !== null){
const err41 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema8.properties.where.properties.stage_id.anyOf[2].type,parentSchema:schema8.properties.where.properties.stage_id.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs50 = errors;
var _valid3 = _errs49 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
}
}
}
if(!valid11){
const err42 = {instancePath:instancePath+"/where/stage_id",schemaPath:"#/properties/where/properties/stage_id/anyOf",keyword:"anyOf",params:{},schema:schema8.properties.where.properties.stage_id.anyOf,parentSchema:schema8.properties.where.properties.stage_id,data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
else {
errors = _errs42;
if(vErrors !== null){
if(_errs42){
vErrors.length = _errs42;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs41 === errors;
}
if(data1.external_id !== undefined){
let data13 = data1.external_id;
const _errs51 = errors;
const _errs52 = errors;
if(typeof data13 !== "string"){
let valid14 = false;
var _valid4 = false;
if(!(typeof data13 !== "string")){
const _errs53 = errors;
if(typeof data13 !== "string"){
const err43 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema8.properties.where.properties.external_id.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs54 = errors;
var _valid4 = _errs53 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(!(Array.isArray(data13)))){
const _errs55 = errors;
const _errs56 = errors;
if(Array.isArray(data13)){
if(data13.length > 100){
const err44 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.where.properties.external_id.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data13.length < 1){
const err45 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.where.properties.external_id.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const most6 = errors + 5000;
if(data13.length <= 5100){
let valid16 = true;
const len4 = data13.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most6)){
break;
}
let data14 = data13[i4];
const _errs57 = errors;
if(typeof data14 !== "string"){
const err46 = {instancePath:instancePath+"/where/external_id/" + i4,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema8.properties.where.properties.external_id.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
const _errs58 = errors;
var valid15 = _errs57 === errors;
if(!valid15){
valid16 = false;
}
}
}
}
else {
const err47 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema8.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema8.properties.where.properties.external_id.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var _valid4 = _errs55 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(data13 !== null)){
const _errs59 = errors;
if(data13 !== null){
const err48 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema8.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema8.properties.where.properties.external_id.anyOf[2],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const _errs60 = errors;
var _valid4 = _errs59 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
}
}
}
if(!valid14){
const err49 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema8.properties.where.properties.external_id.anyOf,parentSchema:schema8.properties.where.properties.external_id,data:data13};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
else {
errors = _errs52;
if(vErrors !== null){
if(_errs52){
vErrors.length = _errs52;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs51 === errors;
}
if(data1.search !== undefined){
let data15 = data1.search;
const _errs61 = errors;
if(typeof data15 !== "string"){
const err50 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema8.properties.where.properties.search.type,parentSchema:schema8.properties.where.properties.search,data:data15};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs62 = errors;
var valid1 = _errs61 === errors;
}
}
else {
const err51 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema8.properties.where.type,parentSchema:schema8.properties.where,data:data1};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err52 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}

export const input_crm_export_prospects = validate9;
const schema9 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"view":{"type":"string","enum":["all","overview","waitlist","bookings","design_partners","follow_ups"]},"status":{"anyOf":[{"type":"string","enum":["new","waitlist","contacted","qualified","design_partner","converted","lost"]},{"type":"array","items":{"type":"string","enum":["new","waitlist","contacted","qualified","design_partner","converted","lost"]},"minItems":1,"maxItems":100}]},"search":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.format === undefined){
data.format = "csv";
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "format") || (key0 === "where"))){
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
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema9.properties.format.type,parentSchema:schema9.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema9.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema9.properties.format.enum},schema:schema9.properties.format.enum,parentSchema:schema9.properties.format,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.where !== undefined){
let data1 = data.where;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(((((key1 === "updated_since") || (key1 === "external_id")) || (key1 === "view")) || (key1 === "status")) || (key1 === "search"))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema9.properties.where,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data1.updated_since !== undefined){
let data2 = data1.updated_since;
const _errs7 = errors;
const _errs8 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema9.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.updated_since.type,parentSchema:schema9.properties.where.properties.updated_since,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
if(data1.external_id !== undefined){
let data3 = data1.external_id;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 !== "string"){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema9.properties.where.properties.external_id.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs12 = errors;
var _valid0 = _errs11 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
var _valid0 = false;
if(!(!(Array.isArray(data3)))){
const _errs13 = errors;
const _errs14 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err7 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema9.properties.where.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3.length < 1){
const err8 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema9.properties.where.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid4 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data4 = data3[i0];
const _errs15 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/where/external_id/" + i0,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema9.properties.where.properties.external_id.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs16 = errors;
var valid3 = _errs15 === errors;
if(!valid3){
valid4 = false;
}
}
}
}
else {
const err10 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema9.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema9.properties.where.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid0 = _errs13 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
var _valid0 = false;
if(!(data3 !== null)){
const _errs17 = errors;
if(data3 !== null){
const err11 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema9.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema9.properties.where.properties.external_id.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs18 = errors;
var _valid0 = _errs17 === errors;
}
valid2 = valid2 || _valid0;
if(!valid2){
}
}
}
if(!valid2){
const err12 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema9.properties.where.properties.external_id.anyOf,parentSchema:schema9.properties.where.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs9 === errors;
}
if(data1.view !== undefined){
let data5 = data1.view;
const _errs19 = errors;
if(typeof data5 !== "string"){
const err13 = {instancePath:instancePath+"/where/view",schemaPath:"#/properties/where/properties/view/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.view.type,parentSchema:schema9.properties.where.properties.view,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs20 = errors;
const vSchema1 = schema9.properties.where.properties.view.enum;
if(!((((((data5 === "all") || (data5 === "overview")) || (data5 === "waitlist")) || (data5 === "bookings")) || (data5 === "design_partners")) || (data5 === "follow_ups"))){
const err14 = {instancePath:instancePath+"/where/view",schemaPath:"#/properties/where/properties/view/enum",keyword:"enum",params:{allowedValues: schema9.properties.where.properties.view.enum},schema:schema9.properties.where.properties.view.enum,parentSchema:schema9.properties.where.properties.view,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid1 = _errs19 === errors;
}
if(data1.status !== undefined){
let data6 = data1.status;
const _errs21 = errors;
const _errs22 = errors;
if(true){
let valid5 = false;
var _valid1 = false;
if(!(typeof data6 !== "string")){
const _errs23 = errors;
if(typeof data6 !== "string"){
const err15 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.status.anyOf[0].type,parentSchema:schema9.properties.where.properties.status.anyOf[0],data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs24 = errors;
const vSchema2 = schema9.properties.where.properties.status.anyOf[0].enum;
if(!(((((((data6 === "new") || (data6 === "waitlist")) || (data6 === "contacted")) || (data6 === "qualified")) || (data6 === "design_partner")) || (data6 === "converted")) || (data6 === "lost"))){
const err16 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema9.properties.where.properties.status.anyOf[0].enum},schema:schema9.properties.where.properties.status.anyOf[0].enum,parentSchema:schema9.properties.where.properties.status.anyOf[0],data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid1 = _errs23 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(!(Array.isArray(data6)))){
const _errs25 = errors;
const _errs26 = errors;
if(Array.isArray(data6)){
if(data6.length > 100){
const err17 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema9.properties.where.properties.status.anyOf[1],data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6.length < 1){
const err18 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema9.properties.where.properties.status.anyOf[1],data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const most3 = errors + 5000;
if(data6.length <= 5100){
let valid7 = true;
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data7 = data6[i1];
const _errs27 = errors;
if(typeof data7 !== "string"){
const err19 = {instancePath:instancePath+"/where/status/" + i1,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema9.properties.where.properties.status.anyOf[1].items,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs28 = errors;
const vSchema3 = schema9.properties.where.properties.status.anyOf[1].items.enum;
if(!(((((((data7 === "new") || (data7 === "waitlist")) || (data7 === "contacted")) || (data7 === "qualified")) || (data7 === "design_partner")) || (data7 === "converted")) || (data7 === "lost"))){
const err20 = {instancePath:instancePath+"/where/status/" + i1,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema9.properties.where.properties.status.anyOf[1].items.enum},schema:schema9.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema9.properties.where.properties.status.anyOf[1].items,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid6 = _errs27 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err21 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema9.properties.where.properties.status.anyOf[1].type,parentSchema:schema9.properties.where.properties.status.anyOf[1],data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var _valid1 = _errs25 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
if(!valid5){
const err22 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema9.properties.where.properties.status.anyOf,parentSchema:schema9.properties.where.properties.status,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs21 === errors;
}
if(data1.search !== undefined){
let data8 = data1.search;
const _errs29 = errors;
if(typeof data8 !== "string"){
const err23 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema9.properties.where.properties.search.type,parentSchema:schema9.properties.where.properties.search,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs30 = errors;
var valid1 = _errs29 === errors;
}
}
else {
const err24 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema9.properties.where.type,parentSchema:schema9.properties.where,data:data1};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}

export const input_crm_get_pipeline = validate10;
const schema10 = {"type":"object","required":["pipelineId"],"properties":{"pipelineId":{"type":"string"}},"additionalProperties":false};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.pipelineId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pipelineId"},schema:schema10.required,parentSchema:schema10,data};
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
if(!(key0 === "pipelineId")){
if(!(errors < most0)){
break;
}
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
if(data.pipelineId !== undefined){
let data0 = data.pipelineId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/type",keyword:"type",params:{type: "string"},schema:schema10.properties.pipelineId.type,parentSchema:schema10.properties.pipelineId,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

export const input_crm_get_pipeline_stage = validate11;
const schema11 = {"type":"object","required":["stageId"],"properties":{"stageId":{"type":"string"}},"additionalProperties":false};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.stageId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stageId"},schema:schema11.required,parentSchema:schema11,data};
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
if(!(key0 === "stageId")){
if(!(errors < most0)){
break;
}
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
if(data.stageId !== undefined){
let data0 = data.stageId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema11.properties.stageId.type,parentSchema:schema11.properties.stageId,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

export const input_crm_import_clients = validate12;
const schema12 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"dry_run":{"type":"boolean","default":false},"skip_invalid":{"type":"boolean","default":false}},"additionalProperties":false};
const formats18 = formats.uuid;

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((((key0 === "artifact_id") || (key0 === "map")) || (key0 === "locale")) || (key0 === "sheet")) || (key0 === "overwrite")) || (key0 === "dry_run")) || (key0 === "skip_invalid"))){
if(!(errors < most0)){
break;
}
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
if(!(formats18(data0))){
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
if(data.map !== undefined){
let data1 = data.map;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(Object.keys(data1).length > 1000){
const err4 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema12.properties.map,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(errors < most1)){
break;
}
let data2 = data1[key1];
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 600){
const err5 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema12.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func0(data2) > 300){
const err6 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema12.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema12.properties.map.additionalProperties.type,parentSchema:schema12.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid1 = _errs7 === errors;
}
}
else {
const err8 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema12.properties.map.type,parentSchema:schema12.properties.map,data:data1};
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
if(data.locale !== undefined){
let data3 = data.locale;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length > 80){
const err9 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema12.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data3) > 40){
const err10 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema12.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err11 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema12.properties.locale,data:data3};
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
const err12 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema12.properties.locale.type,parentSchema:schema12.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs9 === errors;
}
if(data.sheet !== undefined){
let data4 = data.sheet;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 === "string"){
if(data4.length > 200){
const err13 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema12.properties.sheet,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
if(func0(data4) > 100){
const err14 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema12.properties.sheet,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema12.properties.sheet.type,parentSchema:schema12.properties.sheet,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs11 === errors;
}
if(data.overwrite !== undefined){
let data5 = data.overwrite;
const _errs13 = errors;
if(typeof data5 !== "boolean"){
const err16 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema12.properties.overwrite.type,parentSchema:schema12.properties.overwrite,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs14 = errors;
var valid0 = _errs13 === errors;
}
let data6 = data.dry_run;
const _errs15 = errors;
if(typeof data6 !== "boolean"){
const err17 = {instancePath:instancePath+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type: "boolean"},schema:schema12.properties.dry_run.type,parentSchema:schema12.properties.dry_run,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs16 = errors;
var valid0 = _errs15 === errors;
let data7 = data.skip_invalid;
const _errs17 = errors;
if(typeof data7 !== "boolean"){
const err18 = {instancePath:instancePath+"/skip_invalid",schemaPath:"#/properties/skip_invalid/type",keyword:"type",params:{type: "boolean"},schema:schema12.properties.skip_invalid.type,parentSchema:schema12.properties.skip_invalid,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs18 = errors;
var valid0 = _errs17 === errors;
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

export const input_crm_import_deals = validate13;
const schema13 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"dry_run":{"type":"boolean","default":false},"skip_invalid":{"type":"boolean","default":false}},"additionalProperties":false};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_id"},schema:schema13.required,parentSchema:schema13,data};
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
if(!((((((((key0 === "artifact_id") || (key0 === "map")) || (key0 === "locale")) || (key0 === "currency")) || (key0 === "sheet")) || (key0 === "overwrite")) || (key0 === "dry_run")) || (key0 === "skip_invalid"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema13,data};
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
if(!(formats18(data0))){
const err2 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema13.properties.artifact_id,data:data0};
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
const err3 = {instancePath:instancePath+"/artifact_id",schemaPath:"#/properties/artifact_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.artifact_id.type,parentSchema:schema13.properties.artifact_id,data:data0};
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
if(data.map !== undefined){
let data1 = data.map;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(Object.keys(data1).length > 1000){
const err4 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema13.properties.map,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most1 = errors + 5000;
for(const key1 in data1){
if(!(errors < most1)){
break;
}
let data2 = data1[key1];
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 600){
const err5 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema13.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func0(data2) > 300){
const err6 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema13.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema13.properties.map.additionalProperties.type,parentSchema:schema13.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid1 = _errs7 === errors;
}
}
else {
const err8 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema13.properties.map.type,parentSchema:schema13.properties.map,data:data1};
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
if(data.locale !== undefined){
let data3 = data.locale;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length > 80){
const err9 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema13.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data3) > 40){
const err10 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema13.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err11 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema13.properties.locale,data:data3};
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
const err12 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema13.properties.locale.type,parentSchema:schema13.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs9 === errors;
}
if(data.currency !== undefined){
let data4 = data.currency;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 === "string"){
if(true){
if(!pattern0.test(data4)){
const err13 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema13.properties.currency,data:data4};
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
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema13.properties.currency.type,parentSchema:schema13.properties.currency,data:data4};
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
const err15 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema13.properties.sheet,data:data5};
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
const err16 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema13.properties.sheet,data:data5};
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
const err17 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema13.properties.sheet.type,parentSchema:schema13.properties.sheet,data:data5};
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
const err18 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema13.properties.overwrite.type,parentSchema:schema13.properties.overwrite,data:data6};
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
const err19 = {instancePath:instancePath+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type: "boolean"},schema:schema13.properties.dry_run.type,parentSchema:schema13.properties.dry_run,data:data7};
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
const err20 = {instancePath:instancePath+"/skip_invalid",schemaPath:"#/properties/skip_invalid/type",keyword:"type",params:{type: "boolean"},schema:schema13.properties.skip_invalid.type,parentSchema:schema13.properties.skip_invalid,data:data8};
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
const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

export const input_crm_list_clients = validate14;
const schema14 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["active","prospect","inactive","archived"]},{"type":"array","items":{"type":"string","enum":["active","prospect","inactive","archived"]},"minItems":1,"maxItems":100}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"afterId":{"type":"string"},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","name","-name"]},"fields":{"type":"array","items":{"type":"string","enum":["id","name","status","details","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func18.call(schema14.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema14.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema14.properties.updated_since.type,parentSchema:schema14.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.status !== undefined){
let data1 = data.status;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema14.properties.status.anyOf[0].type,parentSchema:schema14.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema14.properties.status.anyOf[0].enum;
if(!((((data1 === "active") || (data1 === "prospect")) || (data1 === "inactive")) || (data1 === "archived"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema14.properties.status.anyOf[0].enum},schema:schema14.properties.status.anyOf[0].enum,parentSchema:schema14.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema14.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema14.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema14.properties.status.anyOf[1].items.type,parentSchema:schema14.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema14.properties.status.anyOf[1].items.enum;
if(!((((data2 === "active") || (data2 === "prospect")) || (data2 === "inactive")) || (data2 === "archived"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema14.properties.status.anyOf[1].items.enum},schema:schema14.properties.status.anyOf[1].items.enum,parentSchema:schema14.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema14.properties.status.anyOf[1].type,parentSchema:schema14.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema14.properties.status.anyOf,parentSchema:schema14.properties.status,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs12 = errors;
const _errs13 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema14.properties.external_id.anyOf[0].type,parentSchema:schema14.properties.external_id.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
var _valid1 = _errs14 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema14.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema14.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid6 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data4 = data3[i1];
const _errs18 = errors;
if(typeof data4 !== "string"){
const err14 = {instancePath:instancePath+"/external_id/" + i1,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema14.properties.external_id.anyOf[1].items.type,parentSchema:schema14.properties.external_id.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs19 = errors;
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema14.properties.external_id.anyOf[1].type,parentSchema:schema14.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data3 !== null)){
const _errs20 = errors;
if(data3 !== null){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema14.properties.external_id.anyOf[2].type,parentSchema:schema14.properties.external_id.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema14.properties.external_id.anyOf,parentSchema:schema14.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs12 === errors;
}
if(data.afterId !== undefined){
let data5 = data.afterId;
const _errs22 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/afterId",schemaPath:"#/properties/afterId/type",keyword:"type",params:{type: "string"},schema:schema14.properties.afterId.type,parentSchema:schema14.properties.afterId,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs23 = errors;
var valid0 = _errs22 === errors;
}
if(data.search !== undefined){
let data6 = data.search;
const _errs24 = errors;
if(typeof data6 !== "string"){
const err19 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema14.properties.search.type,parentSchema:schema14.properties.search,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs25 = errors;
var valid0 = _errs24 === errors;
}
if(data.order !== undefined){
let data7 = data.order;
const _errs26 = errors;
if(typeof data7 !== "string"){
const err20 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema14.properties.order.type,parentSchema:schema14.properties.order,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs27 = errors;
const vSchema2 = schema14.properties.order.enum;
if(!((((((data7 === "created_at") || (data7 === "-created_at")) || (data7 === "updated_at")) || (data7 === "-updated_at")) || (data7 === "name")) || (data7 === "-name"))){
const err21 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema14.properties.order.enum},schema:schema14.properties.order.enum,parentSchema:schema14.properties.order,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid0 = _errs26 === errors;
}
if(data.fields !== undefined){
let data8 = data.fields;
const _errs28 = errors;
const _errs29 = errors;
if(Array.isArray(data8)){
if(data8.length < 1){
const err22 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema14.properties.fields,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const most3 = errors + 5000;
if(true){
let valid8 = true;
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data9 = data8[i2];
const _errs30 = errors;
if(typeof data9 !== "string"){
const err23 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema14.properties.fields.items.type,parentSchema:schema14.properties.fields.items,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs31 = errors;
const vSchema3 = schema14.properties.fields.items.enum;
if(!(((((((data9 === "id") || (data9 === "name")) || (data9 === "status")) || (data9 === "details")) || (data9 === "external_id")) || (data9 === "created_at")) || (data9 === "updated_at"))){
const err24 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema14.properties.fields.items.enum},schema:schema14.properties.fields.items.enum,parentSchema:schema14.properties.fields.items,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid7 = _errs30 === errors;
if(!valid7){
valid8 = false;
}
}
}
}
else {
const err25 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema14.properties.fields.type,parentSchema:schema14.properties.fields,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid0 = _errs28 === errors;
}
let data10 = data.limit;
const _errs32 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err26 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema14.properties.limit.type,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs33 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 200 || isNaN(data10)){
const err27 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err28 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid0 = _errs32 === errors;
if(data.cursor !== undefined){
let data11 = data.cursor;
const _errs34 = errors;
if(typeof data11 !== "string"){
const err29 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema14.properties.cursor.type,parentSchema:schema14.properties.cursor,data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs35 = errors;
var valid0 = _errs34 === errors;
}
}
else {
const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

export const input_crm_list_deals = validate15;
const schema15 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["open","won","lost","archived"]},{"type":"array","items":{"type":"string","enum":["open","won","lost","archived"]},"minItems":1,"maxItems":100}]},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipelineId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"stageId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"value_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100},{"type":"null"}]},"value_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"value_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date_from":{"type":"string","format":"date"},"close_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","value_cents","-value_cents","close_date","-close_date"]},"fields":{"type":"array","items":{"type":"string","enum":["id","name","status","clientId","pipelineId","stageId","value_cents","currency","close_date","details","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func18.call(schema15.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema15.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema15.properties.updated_since.type,parentSchema:schema15.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.status !== undefined){
let data1 = data.status;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.status.anyOf[0].type,parentSchema:schema15.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema15.properties.status.anyOf[0].enum;
if(!((((data1 === "open") || (data1 === "won")) || (data1 === "lost")) || (data1 === "archived"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema15.properties.status.anyOf[0].enum},schema:schema15.properties.status.anyOf[0].enum,parentSchema:schema15.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.status.anyOf[1].items.type,parentSchema:schema15.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema15.properties.status.anyOf[1].items.enum;
if(!((((data2 === "open") || (data2 === "won")) || (data2 === "lost")) || (data2 === "archived"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema15.properties.status.anyOf[1].items.enum},schema:schema15.properties.status.anyOf[1].items.enum,parentSchema:schema15.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.status.anyOf[1].type,parentSchema:schema15.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.status.anyOf,parentSchema:schema15.properties.status,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.clientId !== undefined){
let data3 = data.clientId;
const _errs12 = errors;
const _errs13 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.clientId.anyOf[0].type,parentSchema:schema15.properties.clientId.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
var _valid1 = _errs14 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err12 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid6 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data4 = data3[i1];
const _errs18 = errors;
if(typeof data4 !== "string"){
const err14 = {instancePath:instancePath+"/clientId/" + i1,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.clientId.anyOf[1].items.type,parentSchema:schema15.properties.clientId.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs19 = errors;
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.clientId.anyOf[1].type,parentSchema:schema15.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data3 !== null)){
const _errs20 = errors;
if(data3 !== null){
const err16 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema15.properties.clientId.anyOf[2].type,parentSchema:schema15.properties.clientId.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.clientId.anyOf,parentSchema:schema15.properties.clientId,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs12 === errors;
}
if(data.pipelineId !== undefined){
let data5 = data.pipelineId;
const _errs22 = errors;
const _errs23 = errors;
if(typeof data5 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data5 !== "string")){
const _errs24 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.pipelineId.anyOf[0].type,parentSchema:schema15.properties.pipelineId.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs25 = errors;
var _valid2 = _errs24 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data5)))){
const _errs26 = errors;
const _errs27 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err19 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const most3 = errors + 5000;
if(data5.length <= 5100){
let valid9 = true;
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data6 = data5[i2];
const _errs28 = errors;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/pipelineId/" + i2,schemaPath:"#/properties/pipelineId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.pipelineId.anyOf[1].items.type,parentSchema:schema15.properties.pipelineId.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs29 = errors;
var valid8 = _errs28 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.pipelineId.anyOf[1].type,parentSchema:schema15.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var _valid2 = _errs26 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
if(!valid7){
const err23 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.pipelineId.anyOf,parentSchema:schema15.properties.pipelineId,data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
errors = _errs23;
if(vErrors !== null){
if(_errs23){
vErrors.length = _errs23;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs22 === errors;
}
if(data.stageId !== undefined){
let data7 = data.stageId;
const _errs30 = errors;
const _errs31 = errors;
if(typeof data7 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data7 !== "string")){
const _errs32 = errors;
if(typeof data7 !== "string"){
const err24 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.stageId.anyOf[0].type,parentSchema:schema15.properties.stageId.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs33 = errors;
var _valid3 = _errs32 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data7)))){
const _errs34 = errors;
const _errs35 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err25 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data7.length < 1){
const err26 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const most4 = errors + 5000;
if(data7.length <= 5100){
let valid12 = true;
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data8 = data7[i3];
const _errs36 = errors;
if(typeof data8 !== "string"){
const err27 = {instancePath:instancePath+"/stageId/" + i3,schemaPath:"#/properties/stageId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.stageId.anyOf[1].items.type,parentSchema:schema15.properties.stageId.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const _errs37 = errors;
var valid11 = _errs36 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err28 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.stageId.anyOf[1].type,parentSchema:schema15.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var _valid3 = _errs34 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
if(!valid10){
const err29 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.stageId.anyOf,parentSchema:schema15.properties.stageId,data:data7};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
else {
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs30 === errors;
}
if(data.value_cents !== undefined){
let data9 = data.value_cents;
const _errs38 = errors;
const _errs39 = errors;
if(data9 !== null){
let valid13 = false;
var _valid4 = false;
if(!(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9))))){
const _errs40 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err30 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.value_cents.anyOf[0].type,parentSchema:schema15.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs41 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err31 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data9 < -9007199254740991 || isNaN(data9)){
const err32 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema15.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var _valid4 = _errs40 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data9)))){
const _errs42 = errors;
const _errs43 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err33 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data9.length < 1){
const err34 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const most5 = errors + 5000;
if(data9.length <= 5100){
let valid15 = true;
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data10 = data9[i4];
const _errs44 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err35 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.value_cents.anyOf[1].items.type,parentSchema:schema15.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const _errs45 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err36 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data10 < -9007199254740991 || isNaN(data10)){
const err37 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema15.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
var valid14 = _errs44 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err38 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.value_cents.anyOf[1].type,parentSchema:schema15.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var _valid4 = _errs42 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data9 !== null)){
const _errs46 = errors;
if(data9 !== null){
const err39 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema15.properties.value_cents.anyOf[2].type,parentSchema:schema15.properties.value_cents.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs47 = errors;
var _valid4 = _errs46 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err40 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.value_cents.anyOf,parentSchema:schema15.properties.value_cents,data:data9};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
else {
errors = _errs39;
if(vErrors !== null){
if(_errs39){
vErrors.length = _errs39;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs38 === errors;
}
if(data.value_cents_from !== undefined){
let data11 = data.value_cents_from;
const _errs48 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err41 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.value_cents_from.type,parentSchema:schema15.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs49 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err42 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data11 < -9007199254740991 || isNaN(data11)){
const err43 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema15.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
var valid0 = _errs48 === errors;
}
if(data.value_cents_to !== undefined){
let data12 = data.value_cents_to;
const _errs50 = errors;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err44 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.value_cents_to.type,parentSchema:schema15.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs51 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err45 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data12 < -9007199254740991 || isNaN(data12)){
const err46 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema15.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
var valid0 = _errs50 === errors;
}
if(data.currency !== undefined){
let data13 = data.currency;
const _errs52 = errors;
const _errs53 = errors;
if(typeof data13 !== "string"){
let valid16 = false;
var _valid5 = false;
if(!(typeof data13 !== "string")){
const _errs54 = errors;
if(typeof data13 !== "string"){
const err47 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.currency.anyOf[0].type,parentSchema:schema15.properties.currency.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs55 = errors;
var _valid5 = _errs54 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(!(Array.isArray(data13)))){
const _errs56 = errors;
const _errs57 = errors;
if(Array.isArray(data13)){
if(data13.length > 100){
const err48 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data13.length < 1){
const err49 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
const most6 = errors + 5000;
if(data13.length <= 5100){
let valid18 = true;
const len5 = data13.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data14 = data13[i5];
const _errs58 = errors;
if(typeof data14 !== "string"){
const err50 = {instancePath:instancePath+"/currency/" + i5,schemaPath:"#/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.currency.anyOf[1].items.type,parentSchema:schema15.properties.currency.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs59 = errors;
var valid17 = _errs58 === errors;
if(!valid17){
valid18 = false;
}
}
}
}
else {
const err51 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.currency.anyOf[1].type,parentSchema:schema15.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var _valid5 = _errs56 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(data13 !== null)){
const _errs60 = errors;
if(data13 !== null){
const err52 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema15.properties.currency.anyOf[2].type,parentSchema:schema15.properties.currency.anyOf[2],data:data13};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs61 = errors;
var _valid5 = _errs60 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
}
}
}
if(!valid16){
const err53 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.currency.anyOf,parentSchema:schema15.properties.currency,data:data13};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
errors = _errs53;
if(vErrors !== null){
if(_errs53){
vErrors.length = _errs53;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs52 === errors;
}
if(data.close_date !== undefined){
let data15 = data.close_date;
const _errs62 = errors;
const _errs63 = errors;
if(data15 !== null){
let valid19 = false;
var _valid6 = false;
if(!(typeof data15 !== "string")){
const _errs64 = errors;
const _errs65 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
}
if(typeof data15 === "string"){
if(!(formats0(data15))){
const err54 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema15.properties.close_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.close_date.anyOf[0].type,parentSchema:schema15.properties.close_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var _valid6 = _errs64 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(!(Array.isArray(data15)))){
const _errs66 = errors;
const _errs67 = errors;
if(Array.isArray(data15)){
if(data15.length > 100){
const err56 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(data15.length < 1){
const err57 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
const most7 = errors + 5000;
if(data15.length <= 5100){
let valid21 = true;
const len6 = data15.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most7)){
break;
}
let data16 = data15[i6];
const _errs68 = errors;
const _errs69 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
}
if(typeof data16 === "string"){
if(!(formats0(data16))){
const err58 = {instancePath:instancePath+"/close_date/" + i6,schemaPath:"#/properties/close_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema15.properties.close_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/close_date/" + i6,schemaPath:"#/properties/close_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.close_date.anyOf[1].items.type,parentSchema:schema15.properties.close_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid20 = _errs68 === errors;
if(!valid20){
valid21 = false;
}
}
}
}
else {
const err60 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.close_date.anyOf[1].type,parentSchema:schema15.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var _valid6 = _errs66 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(data15 !== null)){
const _errs70 = errors;
if(data15 !== null){
const err61 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema15.properties.close_date.anyOf[2].type,parentSchema:schema15.properties.close_date.anyOf[2],data:data15};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs71 = errors;
var _valid6 = _errs70 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
}
}
}
if(!valid19){
const err62 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.close_date.anyOf,parentSchema:schema15.properties.close_date,data:data15};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
else {
errors = _errs63;
if(vErrors !== null){
if(_errs63){
vErrors.length = _errs63;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs62 === errors;
}
if(data.close_date_from !== undefined){
let data17 = data.close_date_from;
const _errs72 = errors;
const _errs73 = errors;
if((typeof data17 == "number") && (isFinite(data17))){
}
if(typeof data17 === "string"){
if(!(formats0(data17))){
const err63 = {instancePath:instancePath+"/close_date_from",schemaPath:"#/properties/close_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema15.properties.close_date_from,data:data17};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
else {
const err64 = {instancePath:instancePath+"/close_date_from",schemaPath:"#/properties/close_date_from/type",keyword:"type",params:{type: "string"},schema:schema15.properties.close_date_from.type,parentSchema:schema15.properties.close_date_from,data:data17};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var valid0 = _errs72 === errors;
}
if(data.close_date_to !== undefined){
let data18 = data.close_date_to;
const _errs74 = errors;
const _errs75 = errors;
if((typeof data18 == "number") && (isFinite(data18))){
}
if(typeof data18 === "string"){
if(!(formats0(data18))){
const err65 = {instancePath:instancePath+"/close_date_to",schemaPath:"#/properties/close_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema15.properties.close_date_to,data:data18};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
else {
const err66 = {instancePath:instancePath+"/close_date_to",schemaPath:"#/properties/close_date_to/type",keyword:"type",params:{type: "string"},schema:schema15.properties.close_date_to.type,parentSchema:schema15.properties.close_date_to,data:data18};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var valid0 = _errs74 === errors;
}
if(data.external_id !== undefined){
let data19 = data.external_id;
const _errs76 = errors;
const _errs77 = errors;
if(typeof data19 !== "string"){
let valid22 = false;
var _valid7 = false;
if(!(typeof data19 !== "string")){
const _errs78 = errors;
if(typeof data19 !== "string"){
const err67 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema15.properties.external_id.anyOf[0].type,parentSchema:schema15.properties.external_id.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
const _errs79 = errors;
var _valid7 = _errs78 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
var _valid7 = false;
if(!(!(Array.isArray(data19)))){
const _errs80 = errors;
const _errs81 = errors;
if(Array.isArray(data19)){
if(data19.length > 100){
const err68 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema15.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
if(data19.length < 1){
const err69 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
const most8 = errors + 5000;
if(data19.length <= 5100){
let valid24 = true;
const len7 = data19.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most8)){
break;
}
let data20 = data19[i7];
const _errs82 = errors;
if(typeof data20 !== "string"){
const err70 = {instancePath:instancePath+"/external_id/" + i7,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.external_id.anyOf[1].items.type,parentSchema:schema15.properties.external_id.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
const _errs83 = errors;
var valid23 = _errs82 === errors;
if(!valid23){
valid24 = false;
}
}
}
}
else {
const err71 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema15.properties.external_id.anyOf[1].type,parentSchema:schema15.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var _valid7 = _errs80 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
var _valid7 = false;
if(!(data19 !== null)){
const _errs84 = errors;
if(data19 !== null){
const err72 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema15.properties.external_id.anyOf[2].type,parentSchema:schema15.properties.external_id.anyOf[2],data:data19};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
const _errs85 = errors;
var _valid7 = _errs84 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
}
}
}
if(!valid22){
const err73 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema15.properties.external_id.anyOf,parentSchema:schema15.properties.external_id,data:data19};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
else {
errors = _errs77;
if(vErrors !== null){
if(_errs77){
vErrors.length = _errs77;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs76 === errors;
}
if(data.search !== undefined){
let data21 = data.search;
const _errs86 = errors;
if(typeof data21 !== "string"){
const err74 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema15.properties.search.type,parentSchema:schema15.properties.search,data:data21};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
const _errs87 = errors;
var valid0 = _errs86 === errors;
}
if(data.order !== undefined){
let data22 = data.order;
const _errs88 = errors;
if(typeof data22 !== "string"){
const err75 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema15.properties.order.type,parentSchema:schema15.properties.order,data:data22};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
const _errs89 = errors;
const vSchema2 = schema15.properties.order.enum;
if(!((((((((data22 === "created_at") || (data22 === "-created_at")) || (data22 === "updated_at")) || (data22 === "-updated_at")) || (data22 === "value_cents")) || (data22 === "-value_cents")) || (data22 === "close_date")) || (data22 === "-close_date"))){
const err76 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema15.properties.order.enum},schema:schema15.properties.order.enum,parentSchema:schema15.properties.order,data:data22};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
var valid0 = _errs88 === errors;
}
if(data.fields !== undefined){
let data23 = data.fields;
const _errs90 = errors;
const _errs91 = errors;
if(Array.isArray(data23)){
if(data23.length < 1){
const err77 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.fields,data:data23};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
const most9 = errors + 5000;
if(true){
let valid26 = true;
const len8 = data23.length;
for(let i8=0; i8<len8; i8++){
if(!(errors < most9)){
break;
}
let data24 = data23[i8];
const _errs92 = errors;
if(typeof data24 !== "string"){
const err78 = {instancePath:instancePath+"/fields/" + i8,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema15.properties.fields.items.type,parentSchema:schema15.properties.fields.items,data:data24};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
const _errs93 = errors;
const vSchema3 = schema15.properties.fields.items.enum;
if(!(((((((((((((data24 === "id") || (data24 === "name")) || (data24 === "status")) || (data24 === "clientId")) || (data24 === "pipelineId")) || (data24 === "stageId")) || (data24 === "value_cents")) || (data24 === "currency")) || (data24 === "close_date")) || (data24 === "details")) || (data24 === "external_id")) || (data24 === "created_at")) || (data24 === "updated_at"))){
const err79 = {instancePath:instancePath+"/fields/" + i8,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema15.properties.fields.items.enum},schema:schema15.properties.fields.items.enum,parentSchema:schema15.properties.fields.items,data:data24};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid25 = _errs92 === errors;
if(!valid25){
valid26 = false;
}
}
}
}
else {
const err80 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema15.properties.fields.type,parentSchema:schema15.properties.fields,data:data23};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid0 = _errs90 === errors;
}
let data25 = data.limit;
const _errs94 = errors;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err81 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.limit.type,parentSchema:schema15.properties.limit,data:data25};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
const _errs95 = errors;
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 > 200 || isNaN(data25)){
const err82 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema15.properties.limit,data:data25};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
if(data25 < 1 || isNaN(data25)){
const err83 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema15.properties.limit,data:data25};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
var valid0 = _errs94 === errors;
if(data.cursor !== undefined){
let data26 = data.cursor;
const _errs96 = errors;
if(typeof data26 !== "string"){
const err84 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema15.properties.cursor.type,parentSchema:schema15.properties.cursor,data:data26};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
const _errs97 = errors;
var valid0 = _errs96 === errors;
}
}
else {
const err85 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

export const input_crm_list_pipeline_stages = validate16;
const schema16 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"external_id":{"type":"string"},"pipelineId":{"type":"string"},"fields":{"type":"array","items":{"type":"string","enum":["id","pipelineId","name","position","type","win_probability","is_terminal","status","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!((((((key0 === "updated_since") || (key0 === "external_id")) || (key0 === "pipelineId")) || (key0 === "fields")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema16.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema16.properties.updated_since.type,parentSchema:schema16.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.external_id !== undefined){
let data1 = data.external_id;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema16.properties.external_id.type,parentSchema:schema16.properties.external_id,data:data1};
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
if(data.pipelineId !== undefined){
let data2 = data.pipelineId;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/type",keyword:"type",params:{type: "string"},schema:schema16.properties.pipelineId.type,parentSchema:schema16.properties.pipelineId,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs7 = errors;
var valid0 = _errs6 === errors;
}
if(data.fields !== undefined){
let data3 = data.fields;
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data3)){
if(data3.length < 1){
const err5 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema16.properties.fields,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(true){
let valid2 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data4 = data3[i0];
const _errs10 = errors;
if(typeof data4 !== "string"){
const err6 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema16.properties.fields.items.type,parentSchema:schema16.properties.fields.items,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema16.properties.fields.items.enum;
if(!(((((((((((data4 === "id") || (data4 === "pipelineId")) || (data4 === "name")) || (data4 === "position")) || (data4 === "type")) || (data4 === "win_probability")) || (data4 === "is_terminal")) || (data4 === "status")) || (data4 === "external_id")) || (data4 === "created_at")) || (data4 === "updated_at"))){
const err7 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema16.properties.fields.items.enum},schema:schema16.properties.fields.items.enum,parentSchema:schema16.properties.fields.items,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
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
const err8 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema16.properties.fields.type,parentSchema:schema16.properties.fields,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs8 === errors;
}
let data5 = data.limit;
const _errs12 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err9 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema16.properties.limit.type,parentSchema:schema16.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 200 || isNaN(data5)){
const err10 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema16.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err11 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema16.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid0 = _errs12 === errors;
if(data.cursor !== undefined){
let data6 = data.cursor;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err12 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema16.properties.cursor.type,parentSchema:schema16.properties.cursor,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
}
else {
const err13 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
validate16.errors = vErrors;
return errors === 0;
}

export const input_crm_list_pipelines = validate17;
const schema17 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"includeArchived":{"type":"boolean","default":false},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at"]},"fields":{"type":"array","items":{"type":"string","enum":["id","name","type","status","is_default","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.includeArchived === undefined){
data.includeArchived = false;
}
if(data.limit === undefined){
data.limit = 50;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((((key0 === "updated_since") || (key0 === "external_id")) || (key0 === "includeArchived")) || (key0 === "order")) || (key0 === "fields")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema17.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema17.properties.updated_since.type,parentSchema:schema17.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.external_id !== undefined){
let data1 = data.external_id;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema17.properties.external_id.anyOf[0].type,parentSchema:schema17.properties.external_id.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err4 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema17.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema17.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/external_id/" + i0,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema17.properties.external_id.anyOf[1].items.type,parentSchema:schema17.properties.external_id.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs11 = errors;
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema17.properties.external_id.anyOf[1].type,parentSchema:schema17.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(data1 !== null)){
const _errs12 = errors;
if(data1 !== null){
const err8 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema17.properties.external_id.anyOf[2].type,parentSchema:schema17.properties.external_id.anyOf[2],data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs13 = errors;
var _valid0 = _errs12 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
}
if(!valid1){
const err9 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema17.properties.external_id.anyOf,parentSchema:schema17.properties.external_id,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
let data3 = data.includeArchived;
const _errs14 = errors;
if(typeof data3 !== "boolean"){
const err10 = {instancePath:instancePath+"/includeArchived",schemaPath:"#/properties/includeArchived/type",keyword:"type",params:{type: "boolean"},schema:schema17.properties.includeArchived.type,parentSchema:schema17.properties.includeArchived,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
if(data.order !== undefined){
let data4 = data.order;
const _errs16 = errors;
if(typeof data4 !== "string"){
const err11 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema17.properties.order.type,parentSchema:schema17.properties.order,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs17 = errors;
const vSchema0 = schema17.properties.order.enum;
if(!((((data4 === "created_at") || (data4 === "-created_at")) || (data4 === "updated_at")) || (data4 === "-updated_at"))){
const err12 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema17.properties.order.enum},schema:schema17.properties.order.enum,parentSchema:schema17.properties.order,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.fields !== undefined){
let data5 = data.fields;
const _errs18 = errors;
const _errs19 = errors;
if(Array.isArray(data5)){
if(data5.length < 1){
const err13 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema17.properties.fields,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(true){
let valid5 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data6 = data5[i1];
const _errs20 = errors;
if(typeof data6 !== "string"){
const err14 = {instancePath:instancePath+"/fields/" + i1,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema17.properties.fields.items.type,parentSchema:schema17.properties.fields.items,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs21 = errors;
const vSchema1 = schema17.properties.fields.items.enum;
if(!((((((((data6 === "id") || (data6 === "name")) || (data6 === "type")) || (data6 === "status")) || (data6 === "is_default")) || (data6 === "external_id")) || (data6 === "created_at")) || (data6 === "updated_at"))){
const err15 = {instancePath:instancePath+"/fields/" + i1,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema17.properties.fields.items.enum},schema:schema17.properties.fields.items.enum,parentSchema:schema17.properties.fields.items,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid4 = _errs20 === errors;
if(!valid4){
valid5 = false;
}
}
}
}
else {
const err16 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema17.properties.fields.type,parentSchema:schema17.properties.fields,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs18 === errors;
}
let data7 = data.limit;
const _errs22 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err17 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema17.properties.limit.type,parentSchema:schema17.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs23 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 200 || isNaN(data7)){
const err18 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema17.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err19 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema17.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid0 = _errs22 === errors;
if(data.cursor !== undefined){
let data8 = data.cursor;
const _errs24 = errors;
if(typeof data8 !== "string"){
const err20 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema17.properties.cursor.type,parentSchema:schema17.properties.cursor,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs25 = errors;
var valid0 = _errs24 === errors;
}
}
else {
const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

export const input_crm_move_deal_stage = validate18;
const schema18 = {"type":"object","required":["dealId","stageId"],"properties":{"dealId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"stageId":{"type":"string"}},"additionalProperties":false};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.dealId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "dealId"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.stageId === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stageId"},schema:schema18.required,parentSchema:schema18,data};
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
if(!(((key0 === "dealId") || (key0 === "expected_updated_at")) || (key0 === "stageId"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.dealId !== undefined){
let data0 = data.dealId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/dealId",schemaPath:"#/properties/dealId/type",keyword:"type",params:{type: "string"},schema:schema18.properties.dealId.type,parentSchema:schema18.properties.dealId,data:data0};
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
if(data.expected_updated_at !== undefined){
let data1 = data.expected_updated_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats2(data1))){
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema18.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema18.properties.expected_updated_at.type,parentSchema:schema18.properties.expected_updated_at,data:data1};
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
if(data.stageId !== undefined){
let data2 = data.stageId;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema18.properties.stageId.type,parentSchema:schema18.properties.stageId,data:data2};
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
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate18.errors = vErrors;
return errors === 0;
}

export const input_crm_summarize_clients = validate19;
const schema19 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["active","prospect","inactive","archived"]},{"type":"array","items":{"type":"string","enum":["active","prospect","inactive","archived"]},"minItems":1,"maxItems":100}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["status"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(((((((key0 === "updated_since") || (key0 === "status")) || (key0 === "external_id")) || (key0 === "search")) || (key0 === "group_by")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema19.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema19.properties.updated_since.type,parentSchema:schema19.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.status !== undefined){
let data1 = data.status;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.status.anyOf[0].type,parentSchema:schema19.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema19.properties.status.anyOf[0].enum;
if(!((((data1 === "active") || (data1 === "prospect")) || (data1 === "inactive")) || (data1 === "archived"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema19.properties.status.anyOf[0].enum},schema:schema19.properties.status.anyOf[0].enum,parentSchema:schema19.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.status.anyOf[1].items.type,parentSchema:schema19.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema19.properties.status.anyOf[1].items.enum;
if(!((((data2 === "active") || (data2 === "prospect")) || (data2 === "inactive")) || (data2 === "archived"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema19.properties.status.anyOf[1].items.enum},schema:schema19.properties.status.anyOf[1].items.enum,parentSchema:schema19.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.status.anyOf[1].type,parentSchema:schema19.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.status.anyOf,parentSchema:schema19.properties.status,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs12 = errors;
const _errs13 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.external_id.anyOf[0].type,parentSchema:schema19.properties.external_id.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
var _valid1 = _errs14 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid6 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data4 = data3[i1];
const _errs18 = errors;
if(typeof data4 !== "string"){
const err14 = {instancePath:instancePath+"/external_id/" + i1,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.external_id.anyOf[1].items.type,parentSchema:schema19.properties.external_id.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs19 = errors;
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.external_id.anyOf[1].type,parentSchema:schema19.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data3 !== null)){
const _errs20 = errors;
if(data3 !== null){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema19.properties.external_id.anyOf[2].type,parentSchema:schema19.properties.external_id.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.external_id.anyOf,parentSchema:schema19.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs12 === errors;
}
if(data.search !== undefined){
let data5 = data.search;
const _errs22 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema19.properties.search.type,parentSchema:schema19.properties.search,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs23 = errors;
var valid0 = _errs22 === errors;
}
if(data.group_by !== undefined){
let data6 = data.group_by;
const _errs24 = errors;
const _errs25 = errors;
if(Array.isArray(data6)){
const most3 = errors + 5000;
if(true){
let valid8 = true;
const len2 = data6.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data7 = data6[i2];
const _errs26 = errors;
if(typeof data7 !== "string"){
const err19 = {instancePath:instancePath+"/group_by/" + i2,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.group_by.items.type,parentSchema:schema19.properties.group_by.items,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs27 = errors;
const vSchema2 = schema19.properties.group_by.items.enum;
if(!(data7 === "status")){
const err20 = {instancePath:instancePath+"/group_by/" + i2,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema19.properties.group_by.items.enum},schema:schema19.properties.group_by.items.enum,parentSchema:schema19.properties.group_by.items,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid7 = _errs26 === errors;
if(!valid7){
valid8 = false;
}
}
}
if(errors < most3 && true && hasRepeats(data6)){
const err21 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema19.properties.group_by,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema19.properties.group_by.type,parentSchema:schema19.properties.group_by,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid0 = _errs24 === errors;
}
let data8 = data.limit;
const _errs28 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err23 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema19.properties.limit.type,parentSchema:schema19.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs29 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 200 || isNaN(data8)){
const err24 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema19.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err25 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema19.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
var valid0 = _errs28 === errors;
if(data.cursor !== undefined){
let data9 = data.cursor;
const _errs30 = errors;
if(typeof data9 !== "string"){
const err26 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema19.properties.cursor.type,parentSchema:schema19.properties.cursor,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs31 = errors;
var valid0 = _errs30 === errors;
}
}
else {
const err27 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
validate19.errors = vErrors;
return errors === 0;
}

export const input_crm_summarize_deals = validate20;
const schema20 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["open","won","lost","archived"]},{"type":"array","items":{"type":"string","enum":["open","won","lost","archived"]},"minItems":1,"maxItems":100}]},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipelineId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"stageId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"value_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100},{"type":"null"}]},"value_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"value_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"close_date_from":{"type":"string","format":"date"},"close_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["status","pipelineId","stageId","clientId","close_date_month"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func18.call(schema20.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema20.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema20.properties.updated_since.type,parentSchema:schema20.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.status !== undefined){
let data1 = data.status;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.status.anyOf[0].type,parentSchema:schema20.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema20.properties.status.anyOf[0].enum;
if(!((((data1 === "open") || (data1 === "won")) || (data1 === "lost")) || (data1 === "archived"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema20.properties.status.anyOf[0].enum},schema:schema20.properties.status.anyOf[0].enum,parentSchema:schema20.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.status.anyOf[1].items.type,parentSchema:schema20.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema20.properties.status.anyOf[1].items.enum;
if(!((((data2 === "open") || (data2 === "won")) || (data2 === "lost")) || (data2 === "archived"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema20.properties.status.anyOf[1].items.enum},schema:schema20.properties.status.anyOf[1].items.enum,parentSchema:schema20.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.status.anyOf[1].type,parentSchema:schema20.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.status.anyOf,parentSchema:schema20.properties.status,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.clientId !== undefined){
let data3 = data.clientId;
const _errs12 = errors;
const _errs13 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.clientId.anyOf[0].type,parentSchema:schema20.properties.clientId.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
var _valid1 = _errs14 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err12 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid6 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data4 = data3[i1];
const _errs18 = errors;
if(typeof data4 !== "string"){
const err14 = {instancePath:instancePath+"/clientId/" + i1,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.clientId.anyOf[1].items.type,parentSchema:schema20.properties.clientId.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs19 = errors;
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.clientId.anyOf[1].type,parentSchema:schema20.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data3 !== null)){
const _errs20 = errors;
if(data3 !== null){
const err16 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.clientId.anyOf[2].type,parentSchema:schema20.properties.clientId.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.clientId.anyOf,parentSchema:schema20.properties.clientId,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs12 === errors;
}
if(data.pipelineId !== undefined){
let data5 = data.pipelineId;
const _errs22 = errors;
const _errs23 = errors;
if(typeof data5 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data5 !== "string")){
const _errs24 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.pipelineId.anyOf[0].type,parentSchema:schema20.properties.pipelineId.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs25 = errors;
var _valid2 = _errs24 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data5)))){
const _errs26 = errors;
const _errs27 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err19 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const most3 = errors + 5000;
if(data5.length <= 5100){
let valid9 = true;
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data6 = data5[i2];
const _errs28 = errors;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/pipelineId/" + i2,schemaPath:"#/properties/pipelineId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.pipelineId.anyOf[1].items.type,parentSchema:schema20.properties.pipelineId.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs29 = errors;
var valid8 = _errs28 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.pipelineId.anyOf[1].type,parentSchema:schema20.properties.pipelineId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var _valid2 = _errs26 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
if(!valid7){
const err23 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.pipelineId.anyOf,parentSchema:schema20.properties.pipelineId,data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
errors = _errs23;
if(vErrors !== null){
if(_errs23){
vErrors.length = _errs23;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs22 === errors;
}
if(data.stageId !== undefined){
let data7 = data.stageId;
const _errs30 = errors;
const _errs31 = errors;
if(typeof data7 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data7 !== "string")){
const _errs32 = errors;
if(typeof data7 !== "string"){
const err24 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.stageId.anyOf[0].type,parentSchema:schema20.properties.stageId.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs33 = errors;
var _valid3 = _errs32 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data7)))){
const _errs34 = errors;
const _errs35 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err25 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data7.length < 1){
const err26 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const most4 = errors + 5000;
if(data7.length <= 5100){
let valid12 = true;
const len3 = data7.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data8 = data7[i3];
const _errs36 = errors;
if(typeof data8 !== "string"){
const err27 = {instancePath:instancePath+"/stageId/" + i3,schemaPath:"#/properties/stageId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.stageId.anyOf[1].items.type,parentSchema:schema20.properties.stageId.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const _errs37 = errors;
var valid11 = _errs36 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err28 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.stageId.anyOf[1].type,parentSchema:schema20.properties.stageId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var _valid3 = _errs34 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
if(!valid10){
const err29 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.stageId.anyOf,parentSchema:schema20.properties.stageId,data:data7};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
else {
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs30 === errors;
}
if(data.value_cents !== undefined){
let data9 = data.value_cents;
const _errs38 = errors;
const _errs39 = errors;
if(data9 !== null){
let valid13 = false;
var _valid4 = false;
if(!(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9))))){
const _errs40 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err30 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.value_cents.anyOf[0].type,parentSchema:schema20.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs41 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err31 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema20.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data9 < -9007199254740991 || isNaN(data9)){
const err32 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema20.properties.value_cents.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var _valid4 = _errs40 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data9)))){
const _errs42 = errors;
const _errs43 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err33 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data9.length < 1){
const err34 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const most5 = errors + 5000;
if(data9.length <= 5100){
let valid15 = true;
const len4 = data9.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data10 = data9[i4];
const _errs44 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err35 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.value_cents.anyOf[1].items.type,parentSchema:schema20.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const _errs45 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err36 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema20.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data10 < -9007199254740991 || isNaN(data10)){
const err37 = {instancePath:instancePath+"/value_cents/" + i4,schemaPath:"#/properties/value_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema20.properties.value_cents.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
var valid14 = _errs44 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err38 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.value_cents.anyOf[1].type,parentSchema:schema20.properties.value_cents.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var _valid4 = _errs42 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data9 !== null)){
const _errs46 = errors;
if(data9 !== null){
const err39 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.value_cents.anyOf[2].type,parentSchema:schema20.properties.value_cents.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs47 = errors;
var _valid4 = _errs46 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err40 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.value_cents.anyOf,parentSchema:schema20.properties.value_cents,data:data9};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
else {
errors = _errs39;
if(vErrors !== null){
if(_errs39){
vErrors.length = _errs39;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs38 === errors;
}
if(data.value_cents_from !== undefined){
let data11 = data.value_cents_from;
const _errs48 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err41 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.value_cents_from.type,parentSchema:schema20.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs49 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err42 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema20.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data11 < -9007199254740991 || isNaN(data11)){
const err43 = {instancePath:instancePath+"/value_cents_from",schemaPath:"#/properties/value_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema20.properties.value_cents_from,data:data11};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
var valid0 = _errs48 === errors;
}
if(data.value_cents_to !== undefined){
let data12 = data.value_cents_to;
const _errs50 = errors;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err44 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.value_cents_to.type,parentSchema:schema20.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs51 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 9007199254740991 || isNaN(data12)){
const err45 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema20.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data12 < -9007199254740991 || isNaN(data12)){
const err46 = {instancePath:instancePath+"/value_cents_to",schemaPath:"#/properties/value_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema20.properties.value_cents_to,data:data12};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
var valid0 = _errs50 === errors;
}
if(data.currency !== undefined){
let data13 = data.currency;
const _errs52 = errors;
const _errs53 = errors;
if(typeof data13 !== "string"){
let valid16 = false;
var _valid5 = false;
if(!(typeof data13 !== "string")){
const _errs54 = errors;
if(typeof data13 !== "string"){
const err47 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.currency.anyOf[0].type,parentSchema:schema20.properties.currency.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs55 = errors;
var _valid5 = _errs54 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(!(Array.isArray(data13)))){
const _errs56 = errors;
const _errs57 = errors;
if(Array.isArray(data13)){
if(data13.length > 100){
const err48 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data13.length < 1){
const err49 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
const most6 = errors + 5000;
if(data13.length <= 5100){
let valid18 = true;
const len5 = data13.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data14 = data13[i5];
const _errs58 = errors;
if(typeof data14 !== "string"){
const err50 = {instancePath:instancePath+"/currency/" + i5,schemaPath:"#/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.currency.anyOf[1].items.type,parentSchema:schema20.properties.currency.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs59 = errors;
var valid17 = _errs58 === errors;
if(!valid17){
valid18 = false;
}
}
}
}
else {
const err51 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.currency.anyOf[1].type,parentSchema:schema20.properties.currency.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var _valid5 = _errs56 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(data13 !== null)){
const _errs60 = errors;
if(data13 !== null){
const err52 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.currency.anyOf[2].type,parentSchema:schema20.properties.currency.anyOf[2],data:data13};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs61 = errors;
var _valid5 = _errs60 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
}
}
}
if(!valid16){
const err53 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.currency.anyOf,parentSchema:schema20.properties.currency,data:data13};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
errors = _errs53;
if(vErrors !== null){
if(_errs53){
vErrors.length = _errs53;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs52 === errors;
}
if(data.close_date !== undefined){
let data15 = data.close_date;
const _errs62 = errors;
const _errs63 = errors;
if(data15 !== null){
let valid19 = false;
var _valid6 = false;
if(!(typeof data15 !== "string")){
const _errs64 = errors;
const _errs65 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
}
if(typeof data15 === "string"){
if(!(formats0(data15))){
const err54 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.close_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
else {
const err55 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.close_date.anyOf[0].type,parentSchema:schema20.properties.close_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var _valid6 = _errs64 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(!(Array.isArray(data15)))){
const _errs66 = errors;
const _errs67 = errors;
if(Array.isArray(data15)){
if(data15.length > 100){
const err56 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(data15.length < 1){
const err57 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
const most7 = errors + 5000;
if(data15.length <= 5100){
let valid21 = true;
const len6 = data15.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most7)){
break;
}
let data16 = data15[i6];
const _errs68 = errors;
const _errs69 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
}
if(typeof data16 === "string"){
if(!(formats0(data16))){
const err58 = {instancePath:instancePath+"/close_date/" + i6,schemaPath:"#/properties/close_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.close_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
else {
const err59 = {instancePath:instancePath+"/close_date/" + i6,schemaPath:"#/properties/close_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.close_date.anyOf[1].items.type,parentSchema:schema20.properties.close_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
var valid20 = _errs68 === errors;
if(!valid20){
valid21 = false;
}
}
}
}
else {
const err60 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.close_date.anyOf[1].type,parentSchema:schema20.properties.close_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var _valid6 = _errs66 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(data15 !== null)){
const _errs70 = errors;
if(data15 !== null){
const err61 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.close_date.anyOf[2].type,parentSchema:schema20.properties.close_date.anyOf[2],data:data15};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs71 = errors;
var _valid6 = _errs70 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
}
}
}
if(!valid19){
const err62 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.close_date.anyOf,parentSchema:schema20.properties.close_date,data:data15};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
else {
errors = _errs63;
if(vErrors !== null){
if(_errs63){
vErrors.length = _errs63;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs62 === errors;
}
if(data.close_date_from !== undefined){
let data17 = data.close_date_from;
const _errs72 = errors;
const _errs73 = errors;
if((typeof data17 == "number") && (isFinite(data17))){
}
if(typeof data17 === "string"){
if(!(formats0(data17))){
const err63 = {instancePath:instancePath+"/close_date_from",schemaPath:"#/properties/close_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.close_date_from,data:data17};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
else {
const err64 = {instancePath:instancePath+"/close_date_from",schemaPath:"#/properties/close_date_from/type",keyword:"type",params:{type: "string"},schema:schema20.properties.close_date_from.type,parentSchema:schema20.properties.close_date_from,data:data17};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var valid0 = _errs72 === errors;
}
if(data.close_date_to !== undefined){
let data18 = data.close_date_to;
const _errs74 = errors;
const _errs75 = errors;
if((typeof data18 == "number") && (isFinite(data18))){
}
if(typeof data18 === "string"){
if(!(formats0(data18))){
const err65 = {instancePath:instancePath+"/close_date_to",schemaPath:"#/properties/close_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.close_date_to,data:data18};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
else {
const err66 = {instancePath:instancePath+"/close_date_to",schemaPath:"#/properties/close_date_to/type",keyword:"type",params:{type: "string"},schema:schema20.properties.close_date_to.type,parentSchema:schema20.properties.close_date_to,data:data18};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var valid0 = _errs74 === errors;
}
if(data.external_id !== undefined){
let data19 = data.external_id;
const _errs76 = errors;
const _errs77 = errors;
if(typeof data19 !== "string"){
let valid22 = false;
var _valid7 = false;
if(!(typeof data19 !== "string")){
const _errs78 = errors;
if(typeof data19 !== "string"){
const err67 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.external_id.anyOf[0].type,parentSchema:schema20.properties.external_id.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
const _errs79 = errors;
var _valid7 = _errs78 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
var _valid7 = false;
if(!(!(Array.isArray(data19)))){
const _errs80 = errors;
const _errs81 = errors;
if(Array.isArray(data19)){
if(data19.length > 100){
const err68 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
if(data19.length < 1){
const err69 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
const most8 = errors + 5000;
if(data19.length <= 5100){
let valid24 = true;
const len7 = data19.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most8)){
break;
}
let data20 = data19[i7];
const _errs82 = errors;
if(typeof data20 !== "string"){
const err70 = {instancePath:instancePath+"/external_id/" + i7,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.external_id.anyOf[1].items.type,parentSchema:schema20.properties.external_id.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
const _errs83 = errors;
var valid23 = _errs82 === errors;
if(!valid23){
valid24 = false;
}
}
}
}
else {
const err71 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.external_id.anyOf[1].type,parentSchema:schema20.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var _valid7 = _errs80 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
var _valid7 = false;
if(!(data19 !== null)){
const _errs84 = errors;
if(data19 !== null){
const err72 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.external_id.anyOf[2].type,parentSchema:schema20.properties.external_id.anyOf[2],data:data19};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
const _errs85 = errors;
var _valid7 = _errs84 === errors;
}
valid22 = valid22 || _valid7;
if(!valid22){
}
}
}
if(!valid22){
const err73 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.external_id.anyOf,parentSchema:schema20.properties.external_id,data:data19};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
else {
errors = _errs77;
if(vErrors !== null){
if(_errs77){
vErrors.length = _errs77;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs76 === errors;
}
if(data.search !== undefined){
let data21 = data.search;
const _errs86 = errors;
if(typeof data21 !== "string"){
const err74 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema20.properties.search.type,parentSchema:schema20.properties.search,data:data21};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
const _errs87 = errors;
var valid0 = _errs86 === errors;
}
if(data.group_by !== undefined){
let data22 = data.group_by;
const _errs88 = errors;
const _errs89 = errors;
if(Array.isArray(data22)){
const most9 = errors + 5000;
if(true){
let valid26 = true;
const len8 = data22.length;
for(let i8=0; i8<len8; i8++){
if(!(errors < most9)){
break;
}
let data23 = data22[i8];
const _errs90 = errors;
if(typeof data23 !== "string"){
const err75 = {instancePath:instancePath+"/group_by/" + i8,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.group_by.items.type,parentSchema:schema20.properties.group_by.items,data:data23};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
const _errs91 = errors;
const vSchema2 = schema20.properties.group_by.items.enum;
if(!(((((data23 === "status") || (data23 === "pipelineId")) || (data23 === "stageId")) || (data23 === "clientId")) || (data23 === "close_date_month"))){
const err76 = {instancePath:instancePath+"/group_by/" + i8,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema20.properties.group_by.items.enum},schema:schema20.properties.group_by.items.enum,parentSchema:schema20.properties.group_by.items,data:data23};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
var valid25 = _errs90 === errors;
if(!valid25){
valid26 = false;
}
}
}
if(errors < most9 && true && hasRepeats(data22)){
const err77 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema20.properties.group_by,data:data22};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
else {
const err78 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema20.properties.group_by.type,parentSchema:schema20.properties.group_by,data:data22};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
var valid0 = _errs88 === errors;
}
let data24 = data.limit;
const _errs92 = errors;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err79 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.limit.type,parentSchema:schema20.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
const _errs93 = errors;
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 200 || isNaN(data24)){
const err80 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema20.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
if(data24 < 1 || isNaN(data24)){
const err81 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema20.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
var valid0 = _errs92 === errors;
if(data.cursor !== undefined){
let data25 = data.cursor;
const _errs94 = errors;
if(typeof data25 !== "string"){
const err82 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema20.properties.cursor.type,parentSchema:schema20.properties.cursor,data:data25};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
const _errs95 = errors;
var valid0 = _errs94 === errors;
}
}
else {
const err83 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}

export const input_crm_update_client = validate21;
const schema21 = {"type":"object","required":["clientId"],"properties":{"clientId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"status":{"type":"string","enum":["active","prospect","inactive","archived"]},"details":{"type":["object","null"],"additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.clientId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "clientId"},schema:schema21.required,parentSchema:schema21,data};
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
if(!((((((key0 === "clientId") || (key0 === "expected_updated_at")) || (key0 === "name")) || (key0 === "status")) || (key0 === "details")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.clientId !== undefined){
let data0 = data.clientId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: "string"},schema:schema21.properties.clientId.type,parentSchema:schema21.properties.clientId,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema21.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema21.properties.expected_updated_at.type,parentSchema:schema21.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema21.properties.name,data:data2};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema21.properties.name.type,parentSchema:schema21.properties.name,data:data2};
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
if(data.status !== undefined){
let data3 = data.status;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema21.properties.status.type,parentSchema:schema21.properties.status,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
const vSchema0 = schema21.properties.status.enum;
if(!((((data3 === "active") || (data3 === "prospect")) || (data3 === "inactive")) || (data3 === "archived"))){
const err8 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema21.properties.status.enum},schema:schema21.properties.status.enum,parentSchema:schema21.properties.status,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.details !== undefined){
let data4 = data.details;
const _errs10 = errors;
if((!(data4 && typeof data4 == "object" && !Array.isArray(data4))) && (data4 !== null)){
const err9 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: schema21.properties.details.type},schema:schema21.properties.details.type,parentSchema:schema21.properties.details,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
const _errs12 = errors;
}
var valid0 = _errs10 === errors;
}
if(data.external_id !== undefined){
let data5 = data.external_id;
const _errs13 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema21.properties.external_id.type},schema:schema21.properties.external_id.type,parentSchema:schema21.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs14 = errors;
if(typeof data5 === "string"){
if(data5.length > 510){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema21.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data5) > 255){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema21.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.length < 2){
if(func0(data5) < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema21.properties.external_id,data:data5};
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
var valid0 = _errs13 === errors;
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

export const input_crm_update_deal = validate22;
const schema22 = {"type":"object","required":["dealId"],"properties":{"dealId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"status":{"type":"string","enum":["open","won","lost","archived"]},"clientId":{"type":["string","null"]},"stageId":{"type":"string"},"value_cents":{"type":["integer","null"],"minimum":0,"maximum":9007199254740991},"currency":{"type":["string","null"],"pattern":"^[A-Za-z]{3}$"},"close_date":{"type":["string","null"],"format":"date"},"details":{"type":["object","null"],"additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.dealId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "dealId"},schema:schema22.required,parentSchema:schema22,data};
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
if(!(func18.call(schema22.properties, key0))){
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
if(data.dealId !== undefined){
let data0 = data.dealId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/dealId",schemaPath:"#/properties/dealId/type",keyword:"type",params:{type: "string"},schema:schema22.properties.dealId.type,parentSchema:schema22.properties.dealId,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema22.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema22.properties.expected_updated_at.type,parentSchema:schema22.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema22.properties.name,data:data2};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema22.properties.name.type,parentSchema:schema22.properties.name,data:data2};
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
if(data.status !== undefined){
let data3 = data.status;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema22.properties.status.type,parentSchema:schema22.properties.status,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
const vSchema0 = schema22.properties.status.enum;
if(!((((data3 === "open") || (data3 === "won")) || (data3 === "lost")) || (data3 === "archived"))){
const err8 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema22.properties.status.enum},schema:schema22.properties.status.enum,parentSchema:schema22.properties.status,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.clientId !== undefined){
let data4 = data.clientId;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err9 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema22.properties.clientId.type},schema:schema22.properties.clientId.type,parentSchema:schema22.properties.clientId,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
}
if(data.stageId !== undefined){
let data5 = data.stageId;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema22.properties.stageId.type,parentSchema:schema22.properties.stageId,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.value_cents !== undefined){
let data6 = data.value_cents;
const _errs14 = errors;
if((!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))) && (data6 !== null)){
const err11 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/type",keyword:"type",params:{type: schema22.properties.value_cents.type},schema:schema22.properties.value_cents.type,parentSchema:schema22.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema22.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/value_cents",schemaPath:"#/properties/value_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema22.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid0 = _errs14 === errors;
}
if(data.currency !== undefined){
let data7 = data.currency;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: schema22.properties.currency.type},schema:schema22.properties.currency.type,parentSchema:schema22.properties.currency,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs17 = errors;
if(typeof data7 === "string"){
if(true){
if(!pattern0.test(data7)){
const err15 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema22.properties.currency,data:data7};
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
var valid0 = _errs16 === errors;
}
if(data.close_date !== undefined){
let data8 = data.close_date;
const _errs18 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err16 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/type",keyword:"type",params:{type: schema22.properties.close_date.type},schema:schema22.properties.close_date.type,parentSchema:schema22.properties.close_date,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs19 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats0(data8))){
const err17 = {instancePath:instancePath+"/close_date",schemaPath:"#/properties/close_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema22.properties.close_date,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
var valid0 = _errs18 === errors;
}
if(data.details !== undefined){
let data9 = data.details;
const _errs20 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err18 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: schema22.properties.details.type},schema:schema22.properties.details.type,parentSchema:schema22.properties.details,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs21 = errors;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
const _errs22 = errors;
}
var valid0 = _errs20 === errors;
}
if(data.external_id !== undefined){
let data10 = data.external_id;
const _errs23 = errors;
if((typeof data10 !== "string") && (data10 !== null)){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema22.properties.external_id.type},schema:schema22.properties.external_id.type,parentSchema:schema22.properties.external_id,data:data10};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs24 = errors;
if(typeof data10 === "string"){
if(data10.length > 510){
const err20 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema22.properties.external_id,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
if(func0(data10) > 255){
const err21 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema22.properties.external_id,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data10.length < 2){
if(func0(data10) < 1){
const err22 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema22.properties.external_id,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
var valid0 = _errs23 === errors;
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

export const input_crm_update_pipeline = validate23;
const schema23 = {"type":"object","required":["pipelineId"],"properties":{"pipelineId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","maxLength":200,"minLength":1},"type":{"type":"string","minLength":1,"maxLength":60},"status":{"type":"string","enum":["active","archived"]},"is_default":{"type":"boolean"},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.pipelineId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pipelineId"},schema:schema23.required,parentSchema:schema23,data};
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
if(!(((((((key0 === "pipelineId") || (key0 === "expected_updated_at")) || (key0 === "name")) || (key0 === "type")) || (key0 === "status")) || (key0 === "is_default")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.pipelineId !== undefined){
let data0 = data.pipelineId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/pipelineId",schemaPath:"#/properties/pipelineId/type",keyword:"type",params:{type: "string"},schema:schema23.properties.pipelineId.type,parentSchema:schema23.properties.pipelineId,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema23.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema23.properties.expected_updated_at.type,parentSchema:schema23.properties.expected_updated_at,data:data1};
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
if(data2.length > 400){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema23.properties.name,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func0(data2) > 200){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema23.properties.name,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err7 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.name,data:data2};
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
const err8 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema23.properties.name.type,parentSchema:schema23.properties.name,data:data2};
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
if(data.type !== undefined){
let data3 = data.type;
const _errs8 = errors;
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 120){
const err9 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema23.properties.type,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data3) > 60){
const err10 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema23.properties.type,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err11 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.type,data:data3};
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
const err12 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},schema:schema23.properties.type.type,parentSchema:schema23.properties.type,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.status !== undefined){
let data4 = data.status;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err13 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema23.properties.status.type,parentSchema:schema23.properties.status,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema23.properties.status.enum;
if(!((data4 === "active") || (data4 === "archived"))){
const err14 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema23.properties.status.enum},schema:schema23.properties.status.enum,parentSchema:schema23.properties.status,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.is_default !== undefined){
let data5 = data.is_default;
const _errs12 = errors;
if(typeof data5 !== "boolean"){
const err15 = {instancePath:instancePath+"/is_default",schemaPath:"#/properties/is_default/type",keyword:"type",params:{type: "boolean"},schema:schema23.properties.is_default.type,parentSchema:schema23.properties.is_default,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.external_id !== undefined){
let data6 = data.external_id;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema23.properties.external_id.type},schema:schema23.properties.external_id.type,parentSchema:schema23.properties.external_id,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs15 = errors;
if(typeof data6 === "string"){
if(data6.length > 510){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema23.properties.external_id,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(func0(data6) > 255){
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema23.properties.external_id,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data6.length < 2){
if(func0(data6) < 1){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.external_id,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
var valid0 = _errs14 === errors;
}
}
else {
const err20 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema23.type,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

export const input_crm_update_pipeline_stage = validate24;
const schema24 = {"type":"object","required":["stageId"],"properties":{"stageId":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","maxLength":200,"minLength":1},"position":{"type":"integer","minimum":0,"maximum":9007199254740991},"type":{"type":"string","enum":["open","won","lost"]},"win_probability":{"type":["integer","null"],"minimum":0,"maximum":100},"status":{"type":"string","enum":["active","archived"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.stageId === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stageId"},schema:schema24.required,parentSchema:schema24,data};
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
if(!((((((((key0 === "stageId") || (key0 === "expected_updated_at")) || (key0 === "name")) || (key0 === "position")) || (key0 === "type")) || (key0 === "win_probability")) || (key0 === "status")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.stageId !== undefined){
let data0 = data.stageId;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/stageId",schemaPath:"#/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema24.properties.stageId.type,parentSchema:schema24.properties.stageId,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema24.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema24.properties.expected_updated_at.type,parentSchema:schema24.properties.expected_updated_at,data:data1};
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
if(data2.length > 400){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema24.properties.name,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func0(data2) > 200){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema24.properties.name,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err7 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema24.properties.name,data:data2};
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
const err8 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema24.properties.name.type,parentSchema:schema24.properties.name,data:data2};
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
if(data.position !== undefined){
let data3 = data.position;
const _errs8 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err9 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/type",keyword:"type",params:{type: "integer"},schema:schema24.properties.position.type,parentSchema:schema24.properties.position,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err10 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema24.properties.position,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err11 = {instancePath:instancePath+"/position",schemaPath:"#/properties/position/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema24.properties.position,data:data3};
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
if(data.type !== undefined){
let data4 = data.type;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},schema:schema24.properties.type.type,parentSchema:schema24.properties.type,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema24.properties.type.enum;
if(!(((data4 === "open") || (data4 === "won")) || (data4 === "lost"))){
const err13 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues: schema24.properties.type.enum},schema:schema24.properties.type.enum,parentSchema:schema24.properties.type,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.win_probability !== undefined){
let data5 = data.win_probability;
const _errs12 = errors;
if((!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))) && (data5 !== null)){
const err14 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/type",keyword:"type",params:{type: schema24.properties.win_probability.type},schema:schema24.properties.win_probability.type,parentSchema:schema24.properties.win_probability,data:data5};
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
if(data5 > 100 || isNaN(data5)){
const err15 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema24.properties.win_probability,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err16 = {instancePath:instancePath+"/win_probability",schemaPath:"#/properties/win_probability/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema24.properties.win_probability,data:data5};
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
if(data.status !== undefined){
let data6 = data.status;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err17 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema24.properties.status.type,parentSchema:schema24.properties.status,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs15 = errors;
const vSchema1 = schema24.properties.status.enum;
if(!((data6 === "active") || (data6 === "archived"))){
const err18 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema24.properties.status.enum},schema:schema24.properties.status.enum,parentSchema:schema24.properties.status,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema24.properties.external_id.type},schema:schema24.properties.external_id.type,parentSchema:schema24.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs17 = errors;
if(typeof data7 === "string"){
if(data7.length > 510){
const err20 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema24.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
if(func0(data7) > 255){
const err21 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema24.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data7.length < 2){
if(func0(data7) < 1){
const err22 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema24.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
var valid0 = _errs16 === errors;
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

export const input_crm_upsert_clients = validate25;
const schema25 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"name":{"type":"string","minLength":1},"status":{"type":"string","enum":["active","prospect","inactive","archived"]},"details":{"type":["object","null"],"additionalProperties":true}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema25.required,parentSchema:schema25,data};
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
if(!(key0 === "rows")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema25.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema25.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const most1 = errors + 5000;
if(data0.length <= 5500){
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
if(data1.external_id === undefined){
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema25.properties.rows.items.required,parentSchema:schema25.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!((((key1 === "external_id") || (key1 === "name")) || (key1 === "status")) || (key1 === "details"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema25.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.external_id !== undefined){
let data2 = data1.external_id;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 510){
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema25.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func0(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema25.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema25.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema25.properties.rows.items.properties.external_id.type,parentSchema:schema25.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid3 = _errs7 === errors;
}
if(data1.name !== undefined){
let data3 = data1.name;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema25.properties.rows.items.properties.name,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema25.properties.rows.items.properties.name.type,parentSchema:schema25.properties.rows.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data1.status !== undefined){
let data4 = data1.status;
const _errs11 = errors;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema25.properties.rows.items.properties.status.type,parentSchema:schema25.properties.rows.items.properties.status,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs12 = errors;
const vSchema0 = schema25.properties.rows.items.properties.status.enum;
if(!((((data4 === "active") || (data4 === "prospect")) || (data4 === "inactive")) || (data4 === "archived"))){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema25.properties.rows.items.properties.status.enum},schema:schema25.properties.rows.items.properties.status.enum,parentSchema:schema25.properties.rows.items.properties.status,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid3 = _errs11 === errors;
}
if(data1.details !== undefined){
let data5 = data1.details;
const _errs13 = errors;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/details",schemaPath:"#/properties/rows/items/properties/details/type",keyword:"type",params:{type: schema25.properties.rows.items.properties.details.type},schema:schema25.properties.rows.items.properties.details.type,parentSchema:schema25.properties.rows.items.properties.details,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs14 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
const _errs15 = errors;
}
var valid3 = _errs13 === errors;
}
}
else {
const err15 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema25.properties.rows.items.type,parentSchema:schema25.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const err16 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema25.properties.rows.type,parentSchema:schema25.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema25.type,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}

export const input_crm_upsert_deals = validate26;
const schema26 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"name":{"type":"string","minLength":1},"clientId":{"type":["string","null"]},"stageId":{"type":"string"},"value_cents":{"type":["integer","null"],"minimum":0,"maximum":9007199254740991},"currency":{"type":["string","null"],"pattern":"^[A-Za-z]{3}$"},"close_date":{"type":["string","null"],"format":"date"},"details":{"type":["object","null"],"additionalProperties":true},"status":{"type":"string","enum":["open","won","lost","archived"]}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema26.required,parentSchema:schema26,data};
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
if(!(key0 === "rows")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema26.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema26.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const most1 = errors + 5000;
if(data0.length <= 5500){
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
if(data1.external_id === undefined){
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema26.properties.rows.items.required,parentSchema:schema26.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!(func18.call(schema26.properties.rows.items.properties, key1))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema26.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.external_id !== undefined){
let data2 = data1.external_id;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 510){
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema26.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func0(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema26.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema26.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema26.properties.rows.items.properties.external_id.type,parentSchema:schema26.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid3 = _errs7 === errors;
}
if(data1.name !== undefined){
let data3 = data1.name;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema26.properties.rows.items.properties.name,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema26.properties.rows.items.properties.name.type,parentSchema:schema26.properties.rows.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data1.clientId !== undefined){
let data4 = data1.clientId;
const _errs11 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/clientId",schemaPath:"#/properties/rows/items/properties/clientId/type",keyword:"type",params:{type: schema26.properties.rows.items.properties.clientId.type},schema:schema26.properties.rows.items.properties.clientId.type,parentSchema:schema26.properties.rows.items.properties.clientId,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs12 = errors;
var valid3 = _errs11 === errors;
}
if(data1.stageId !== undefined){
let data5 = data1.stageId;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/stageId",schemaPath:"#/properties/rows/items/properties/stageId/type",keyword:"type",params:{type: "string"},schema:schema26.properties.rows.items.properties.stageId.type,parentSchema:schema26.properties.rows.items.properties.stageId,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs14 = errors;
var valid3 = _errs13 === errors;
}
if(data1.value_cents !== undefined){
let data6 = data1.value_cents;
const _errs15 = errors;
if((!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))) && (data6 !== null)){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/value_cents",schemaPath:"#/properties/rows/items/properties/value_cents/type",keyword:"type",params:{type: schema26.properties.rows.items.properties.value_cents.type},schema:schema26.properties.rows.items.properties.value_cents.type,parentSchema:schema26.properties.rows.items.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs16 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err15 = {instancePath:instancePath+"/rows/" + i0+"/value_cents",schemaPath:"#/properties/rows/items/properties/value_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema26.properties.rows.items.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/value_cents",schemaPath:"#/properties/rows/items/properties/value_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema26.properties.rows.items.properties.value_cents,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
var valid3 = _errs15 === errors;
}
if(data1.currency !== undefined){
let data7 = data1.currency;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/currency",schemaPath:"#/properties/rows/items/properties/currency/type",keyword:"type",params:{type: schema26.properties.rows.items.properties.currency.type},schema:schema26.properties.rows.items.properties.currency.type,parentSchema:schema26.properties.rows.items.properties.currency,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs18 = errors;
if(typeof data7 === "string"){
if(true){
if(!pattern0.test(data7)){
const err18 = {instancePath:instancePath+"/rows/" + i0+"/currency",schemaPath:"#/properties/rows/items/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema26.properties.rows.items.properties.currency,data:data7};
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
var valid3 = _errs17 === errors;
}
if(data1.close_date !== undefined){
let data8 = data1.close_date;
const _errs19 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err19 = {instancePath:instancePath+"/rows/" + i0+"/close_date",schemaPath:"#/properties/rows/items/properties/close_date/type",keyword:"type",params:{type: schema26.properties.rows.items.properties.close_date.type},schema:schema26.properties.rows.items.properties.close_date.type,parentSchema:schema26.properties.rows.items.properties.close_date,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs20 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats0(data8))){
const err20 = {instancePath:instancePath+"/rows/" + i0+"/close_date",schemaPath:"#/properties/rows/items/properties/close_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema26.properties.rows.items.properties.close_date,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid3 = _errs19 === errors;
}
if(data1.details !== undefined){
let data9 = data1.details;
const _errs21 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err21 = {instancePath:instancePath+"/rows/" + i0+"/details",schemaPath:"#/properties/rows/items/properties/details/type",keyword:"type",params:{type: schema26.properties.rows.items.properties.details.type},schema:schema26.properties.rows.items.properties.details.type,parentSchema:schema26.properties.rows.items.properties.details,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs22 = errors;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
const _errs23 = errors;
}
var valid3 = _errs21 === errors;
}
if(data1.status !== undefined){
let data10 = data1.status;
const _errs24 = errors;
if(typeof data10 !== "string"){
const err22 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema26.properties.rows.items.properties.status.type,parentSchema:schema26.properties.rows.items.properties.status,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs25 = errors;
const vSchema0 = schema26.properties.rows.items.properties.status.enum;
if(!((((data10 === "open") || (data10 === "won")) || (data10 === "lost")) || (data10 === "archived"))){
const err23 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema26.properties.rows.items.properties.status.enum},schema:schema26.properties.rows.items.properties.status.enum,parentSchema:schema26.properties.rows.items.properties.status,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid3 = _errs24 === errors;
}
}
else {
const err24 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema26.properties.rows.items.type,parentSchema:schema26.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
const err25 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema26.properties.rows.type,parentSchema:schema26.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err26 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema26.type,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_create_lead = validate27;
const schema27 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"score":{"type":"integer","minimum":0,"maximum":100,"default":0},"email":{"type":["string","null"],"format":"email"},"phone":{"type":["string","null"]},"website":{"type":["string","null"]},"run_id":{"type":["string","null"]},"details":{"type":"object","additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const formats64 = formats.email;

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.score === undefined){
data.score = 0;
}
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema27.required,parentSchema:schema27,data};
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
if(!((((((((key0 === "name") || (key0 === "score")) || (key0 === "email")) || (key0 === "phone")) || (key0 === "website")) || (key0 === "run_id")) || (key0 === "details")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema27.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema27.properties.name.type,parentSchema:schema27.properties.name,data:data0};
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
let data1 = data.score;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/type",keyword:"type",params:{type: "integer"},schema:schema27.properties.score.type,parentSchema:schema27.properties.score,data:data1};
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
const err5 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema27.properties.score,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema27.properties.score,data:data1};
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
if(data.email !== undefined){
let data2 = data.email;
const _errs6 = errors;
if((typeof data2 !== "string") && (data2 !== null)){
const err7 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: schema27.properties.email.type},schema:schema27.properties.email.type,parentSchema:schema27.properties.email,data:data2};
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
}
if(typeof data2 === "string"){
if(!(formats64(data2))){
const err8 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema27.properties.email,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var valid0 = _errs6 === errors;
}
if(data.phone !== undefined){
let data3 = data.phone;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err9 = {instancePath:instancePath+"/phone",schemaPath:"#/properties/phone/type",keyword:"type",params:{type: schema27.properties.phone.type},schema:schema27.properties.phone.type,parentSchema:schema27.properties.phone,data:data3};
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
if(data.website !== undefined){
let data4 = data.website;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err10 = {instancePath:instancePath+"/website",schemaPath:"#/properties/website/type",keyword:"type",params:{type: schema27.properties.website.type},schema:schema27.properties.website.type,parentSchema:schema27.properties.website,data:data4};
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
if(data.run_id !== undefined){
let data5 = data.run_id;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err11 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: schema27.properties.run_id.type},schema:schema27.properties.run_id.type,parentSchema:schema27.properties.run_id,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.details !== undefined){
let data6 = data.details;
const _errs14 = errors;
const _errs15 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs16 = errors;
}
else {
const err12 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: "object"},schema:schema27.properties.details.type,parentSchema:schema27.properties.details,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema27.properties.external_id.type},schema:schema27.properties.external_id.type,parentSchema:schema27.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs18 = errors;
if(typeof data7 === "string"){
if(data7.length > 510){
const err14 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema27.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
if(func0(data7) > 255){
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema27.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data7.length < 2){
if(func0(data7) < 1){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema27.properties.external_id,data:data7};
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
var valid0 = _errs17 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema27.type,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_create_run = validate28;
const schema28 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"source":{"type":["string","null"]},"status":{"type":"string","enum":["running","completed","failed"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255},"leads":{"type":"array","maxItems":1000,"items":{"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"score":{"type":"integer","minimum":0,"maximum":100,"default":0},"email":{"type":["string","null"],"format":"email"},"phone":{"type":["string","null"]},"website":{"type":["string","null"]},"details":{"type":"object","additionalProperties":true}},"additionalProperties":false}}},"additionalProperties":false};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema28.required,parentSchema:schema28,data};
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
if(!(((((key0 === "name") || (key0 === "source")) || (key0 === "status")) || (key0 === "external_id")) || (key0 === "leads"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema28.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema28.properties.name.type,parentSchema:schema28.properties.name,data:data0};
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
if(data.source !== undefined){
let data1 = data.source;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: schema28.properties.source.type},schema:schema28.properties.source.type,parentSchema:schema28.properties.source,data:data1};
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
if(data.status !== undefined){
let data2 = data.status;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema28.properties.status.type,parentSchema:schema28.properties.status,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema28.properties.status.enum;
if(!(((data2 === "running") || (data2 === "completed")) || (data2 === "failed"))){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema28.properties.status.enum},schema:schema28.properties.status.enum,parentSchema:schema28.properties.status,data:data2};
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
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema28.properties.external_id.type},schema:schema28.properties.external_id.type,parentSchema:schema28.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 510){
const err8 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema28.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
if(func0(data3) > 255){
const err9 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema28.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema28.properties.external_id,data:data3};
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
var valid0 = _errs8 === errors;
}
if(data.leads !== undefined){
let data4 = data.leads;
const _errs10 = errors;
const _errs11 = errors;
if(Array.isArray(data4)){
if(data4.length > 1000){
const err11 = {instancePath:instancePath+"/leads",schemaPath:"#/properties/leads/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema28.properties.leads,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const most1 = errors + 5000;
if(data4.length <= 6000){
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
if(data5.score === undefined){
data5.score = 0;
}
if(data5.name === undefined){
const err12 = {instancePath:instancePath+"/leads/" + i0,schemaPath:"#/properties/leads/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema28.properties.leads.items.required,parentSchema:schema28.properties.leads.items,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs14 = errors;
const most2 = errors + 5000;
for(const key1 in data5){
if(!((((((key1 === "name") || (key1 === "score")) || (key1 === "email")) || (key1 === "phone")) || (key1 === "website")) || (key1 === "details"))){
if(!(errors < most2)){
break;
}
const err13 = {instancePath:instancePath+"/leads/" + i0,schemaPath:"#/properties/leads/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema28.properties.leads.items,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data5.name !== undefined){
let data6 = data5.name;
const _errs15 = errors;
const _errs16 = errors;
if(typeof data6 === "string"){
if(data6.length < 2){
if(func0(data6) < 1){
const err14 = {instancePath:instancePath+"/leads/" + i0+"/name",schemaPath:"#/properties/leads/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema28.properties.leads.items.properties.name,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/leads/" + i0+"/name",schemaPath:"#/properties/leads/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema28.properties.leads.items.properties.name.type,parentSchema:schema28.properties.leads.items.properties.name,data:data6};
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
let data7 = data5.score;
const _errs17 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err16 = {instancePath:instancePath+"/leads/" + i0+"/score",schemaPath:"#/properties/leads/items/properties/score/type",keyword:"type",params:{type: "integer"},schema:schema28.properties.leads.items.properties.score.type,parentSchema:schema28.properties.leads.items.properties.score,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs18 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 100 || isNaN(data7)){
const err17 = {instancePath:instancePath+"/leads/" + i0+"/score",schemaPath:"#/properties/leads/items/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema28.properties.leads.items.properties.score,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data7 < 0 || isNaN(data7)){
const err18 = {instancePath:instancePath+"/leads/" + i0+"/score",schemaPath:"#/properties/leads/items/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema28.properties.leads.items.properties.score,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid3 = _errs17 === errors;
if(data5.email !== undefined){
let data8 = data5.email;
const _errs19 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err19 = {instancePath:instancePath+"/leads/" + i0+"/email",schemaPath:"#/properties/leads/items/properties/email/type",keyword:"type",params:{type: schema28.properties.leads.items.properties.email.type},schema:schema28.properties.leads.items.properties.email.type,parentSchema:schema28.properties.leads.items.properties.email,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs20 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats64(data8))){
const err20 = {instancePath:instancePath+"/leads/" + i0+"/email",schemaPath:"#/properties/leads/items/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema28.properties.leads.items.properties.email,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid3 = _errs19 === errors;
}
if(data5.phone !== undefined){
let data9 = data5.phone;
const _errs21 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err21 = {instancePath:instancePath+"/leads/" + i0+"/phone",schemaPath:"#/properties/leads/items/properties/phone/type",keyword:"type",params:{type: schema28.properties.leads.items.properties.phone.type},schema:schema28.properties.leads.items.properties.phone.type,parentSchema:schema28.properties.leads.items.properties.phone,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs22 = errors;
var valid3 = _errs21 === errors;
}
if(data5.website !== undefined){
let data10 = data5.website;
const _errs23 = errors;
if((typeof data10 !== "string") && (data10 !== null)){
const err22 = {instancePath:instancePath+"/leads/" + i0+"/website",schemaPath:"#/properties/leads/items/properties/website/type",keyword:"type",params:{type: schema28.properties.leads.items.properties.website.type},schema:schema28.properties.leads.items.properties.website.type,parentSchema:schema28.properties.leads.items.properties.website,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs24 = errors;
var valid3 = _errs23 === errors;
}
if(data5.details !== undefined){
let data11 = data5.details;
const _errs25 = errors;
const _errs26 = errors;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
const _errs27 = errors;
}
else {
const err23 = {instancePath:instancePath+"/leads/" + i0+"/details",schemaPath:"#/properties/leads/items/properties/details/type",keyword:"type",params:{type: "object"},schema:schema28.properties.leads.items.properties.details.type,parentSchema:schema28.properties.leads.items.properties.details,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid3 = _errs25 === errors;
}
}
else {
const err24 = {instancePath:instancePath+"/leads/" + i0,schemaPath:"#/properties/leads/items/type",keyword:"type",params:{type: "object"},schema:schema28.properties.leads.items.type,parentSchema:schema28.properties.leads.items,data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
const err25 = {instancePath:instancePath+"/leads",schemaPath:"#/properties/leads/type",keyword:"type",params:{type: "array"},schema:schema28.properties.leads.type,parentSchema:schema28.properties.leads,data:data4};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid0 = _errs10 === errors;
}
}
else {
const err26 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema28.type,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_delete_lead = validate29;
const schema29 = {"type":"object","required":["lead_id"],"properties":{"lead_id":{"type":"string"}},"additionalProperties":false};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.lead_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "lead_id"},schema:schema29.required,parentSchema:schema29,data};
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
if(!(key0 === "lead_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.lead_id !== undefined){
let data0 = data.lead_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/lead_id",schemaPath:"#/properties/lead_id/type",keyword:"type",params:{type: "string"},schema:schema29.properties.lead_id.type,parentSchema:schema29.properties.lead_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema29.type,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate29.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_delete_run = validate30;
const schema30 = {"type":"object","required":["run_id"],"properties":{"run_id":{"type":"string"}},"additionalProperties":false};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:schema30.required,parentSchema:schema30,data};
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
if(!(key0 === "run_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.run_id !== undefined){
let data0 = data.run_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema30.properties.run_id.type,parentSchema:schema30.properties.run_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema30.type,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_list_leads = validate31;
const schema31 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"score":{"anyOf":[{"type":"integer","minimum":0,"maximum":100},{"type":"array","items":{"type":"integer","minimum":0,"maximum":100},"minItems":1,"maxItems":100}]},"score_from":{"type":"integer","minimum":0,"maximum":100},"score_to":{"type":"integer","minimum":0,"maximum":100},"run_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipeline_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"stage_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","score","-score"]},"limit":{"type":"integer","minimum":1,"maximum":9007199254740991},"fields":{"type":"array","items":{"type":"string","enum":["id","name","score","email","phone","website","run_id","pipeline_id","stage_id","details","external_id","created_at","updated_at"]},"minItems":1},"cursor":{"type":"string"}},"additionalProperties":false};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func18.call(schema31.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema31.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema31.properties.updated_since.type,parentSchema:schema31.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.score !== undefined){
let data1 = data.score;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1))))){
const _errs6 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err3 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.score.anyOf[0].type,parentSchema:schema31.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 100 || isNaN(data1)){
const err4 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema31.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema31.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err6 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema31.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1.length < 1){
const err7 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err8 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.score.anyOf[1].items.type,parentSchema:schema31.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs11 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 100 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema31.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema31.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err11 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema31.properties.score.anyOf[1].type,parentSchema:schema31.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err12 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf",keyword:"anyOf",params:{},schema:schema31.properties.score.anyOf,parentSchema:schema31.properties.score,data:data1};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.score_from !== undefined){
let data3 = data.score_from;
const _errs12 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err13 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.score_from.type,parentSchema:schema31.properties.score_from,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs13 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema31.properties.score_from,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err15 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema31.properties.score_from,data:data3};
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
if(data.score_to !== undefined){
let data4 = data.score_to;
const _errs14 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err16 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.score_to.type,parentSchema:schema31.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs15 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err17 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema31.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err18 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema31.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid0 = _errs14 === errors;
}
if(data.run_id !== undefined){
let data5 = data.run_id;
const _errs16 = errors;
const _errs17 = errors;
if(typeof data5 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs18 = errors;
if(typeof data5 !== "string"){
const err19 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema31.properties.run_id.anyOf[0].type,parentSchema:schema31.properties.run_id.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs19 = errors;
var _valid1 = _errs18 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs20 = errors;
const _errs21 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err20 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema31.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data5.length < 1){
const err21 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const most2 = errors + 5000;
if(data5.length <= 5100){
let valid6 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data6 = data5[i1];
const _errs22 = errors;
if(typeof data6 !== "string"){
const err22 = {instancePath:instancePath+"/run_id/" + i1,schemaPath:"#/properties/run_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema31.properties.run_id.anyOf[1].items.type,parentSchema:schema31.properties.run_id.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs23 = errors;
var valid5 = _errs22 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema31.properties.run_id.anyOf[1].type,parentSchema:schema31.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data5 !== null)){
const _errs24 = errors;
if(data5 !== null){
const err24 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema31.properties.run_id.anyOf[2].type,parentSchema:schema31.properties.run_id.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs25 = errors;
var _valid1 = _errs24 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err25 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf",keyword:"anyOf",params:{},schema:schema31.properties.run_id.anyOf,parentSchema:schema31.properties.run_id,data:data5};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
else {
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs16 === errors;
}
if(data.pipeline_id !== undefined){
let data7 = data.pipeline_id;
const _errs26 = errors;
const _errs27 = errors;
if(typeof data7 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs28 = errors;
if(typeof data7 !== "string"){
const err26 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema31.properties.pipeline_id.anyOf[0].type,parentSchema:schema31.properties.pipeline_id.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs29 = errors;
var _valid2 = _errs28 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs30 = errors;
const _errs31 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err27 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema31.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data7.length < 1){
const err28 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const most3 = errors + 5000;
if(data7.length <= 5100){
let valid9 = true;
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data8 = data7[i2];
const _errs32 = errors;
if(typeof data8 !== "string"){
const err29 = {instancePath:instancePath+"/pipeline_id/" + i2,schemaPath:"#/properties/pipeline_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema31.properties.pipeline_id.anyOf[1].items.type,parentSchema:schema31.properties.pipeline_id.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs33 = errors;
var valid8 = _errs32 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema31.properties.pipeline_id.anyOf[1].type,parentSchema:schema31.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var _valid2 = _errs30 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(data7 !== null)){
const _errs34 = errors;
if(data7 !== null){
const err31 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema31.properties.pipeline_id.anyOf[2].type,parentSchema:schema31.properties.pipeline_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs35 = errors;
var _valid2 = _errs34 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
}
if(!valid7){
const err32 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf",keyword:"anyOf",params:{},schema:schema31.properties.pipeline_id.anyOf,parentSchema:schema31.properties.pipeline_id,data:data7};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
else {
errors = _errs27;
if(vErrors !== null){
if(_errs27){
vErrors.length = _errs27;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs26 === errors;
}
if(data.stage_id !== undefined){
let data9 = data.stage_id;
const _errs36 = errors;
const _errs37 = errors;
if(typeof data9 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs38 = errors;
if(typeof data9 !== "string"){
const err33 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema31.properties.stage_id.anyOf[0].type,parentSchema:schema31.properties.stage_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs39 = errors;
var _valid3 = _errs38 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs40 = errors;
const _errs41 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err34 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema31.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data9.length < 1){
const err35 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const most4 = errors + 5000;
if(data9.length <= 5100){
let valid12 = true;
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data10 = data9[i3];
const _errs42 = errors;
if(typeof data10 !== "string"){
const err36 = {instancePath:instancePath+"/stage_id/" + i3,schemaPath:"#/properties/stage_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema31.properties.stage_id.anyOf[1].items.type,parentSchema:schema31.properties.stage_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs43 = errors;
var valid11 = _errs42 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err37 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema31.properties.stage_id.anyOf[1].type,parentSchema:schema31.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs44 = errors;
if(data9 !== null){
const err38 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema31.properties.stage_id.anyOf[2].type,parentSchema:schema31.properties.stage_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
const _errs45 = errors;
var _valid3 = _errs44 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err39 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf",keyword:"anyOf",params:{},schema:schema31.properties.stage_id.anyOf,parentSchema:schema31.properties.stage_id,data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
else {
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs36 === errors;
}
if(data.external_id !== undefined){
let data11 = data.external_id;
const _errs46 = errors;
const _errs47 = errors;
if(typeof data11 !== "string"){
let valid13 = false;
var _valid4 = false;
if(!(typeof data11 !== "string")){
const _errs48 = errors;
if(typeof data11 !== "string"){
const err40 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema31.properties.external_id.anyOf[0].type,parentSchema:schema31.properties.external_id.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs49 = errors;
var _valid4 = _errs48 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data11)))){
const _errs50 = errors;
const _errs51 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err41 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema31.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data11.length < 1){
const err42 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const most5 = errors + 5000;
if(data11.length <= 5100){
let valid15 = true;
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data12 = data11[i4];
const _errs52 = errors;
if(typeof data12 !== "string"){
const err43 = {instancePath:instancePath+"/external_id/" + i4,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema31.properties.external_id.anyOf[1].items.type,parentSchema:schema31.properties.external_id.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs53 = errors;
var valid14 = _errs52 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err44 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema31.properties.external_id.anyOf[1].type,parentSchema:schema31.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var _valid4 = _errs50 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data11 !== null)){
const _errs54 = errors;
if(data11 !== null){
const err45 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema31.properties.external_id.anyOf[2].type,parentSchema:schema31.properties.external_id.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs55 = errors;
var _valid4 = _errs54 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err46 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema31.properties.external_id.anyOf,parentSchema:schema31.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
else {
errors = _errs47;
if(vErrors !== null){
if(_errs47){
vErrors.length = _errs47;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs46 === errors;
}
if(data.search !== undefined){
let data13 = data.search;
const _errs56 = errors;
if(typeof data13 !== "string"){
const err47 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema31.properties.search.type,parentSchema:schema31.properties.search,data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs57 = errors;
var valid0 = _errs56 === errors;
}
if(data.order !== undefined){
let data14 = data.order;
const _errs58 = errors;
if(typeof data14 !== "string"){
const err48 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema31.properties.order.type,parentSchema:schema31.properties.order,data:data14};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const _errs59 = errors;
const vSchema0 = schema31.properties.order.enum;
if(!((((((data14 === "created_at") || (data14 === "-created_at")) || (data14 === "updated_at")) || (data14 === "-updated_at")) || (data14 === "score")) || (data14 === "-score"))){
const err49 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema31.properties.order.enum},schema:schema31.properties.order.enum,parentSchema:schema31.properties.order,data:data14};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid0 = _errs58 === errors;
}
if(data.limit !== undefined){
let data15 = data.limit;
const _errs60 = errors;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err50 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.limit.type,parentSchema:schema31.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs61 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 9007199254740991 || isNaN(data15)){
const err51 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema31.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err52 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema31.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
var valid0 = _errs60 === errors;
}
if(data.fields !== undefined){
let data16 = data.fields;
const _errs62 = errors;
const _errs63 = errors;
if(Array.isArray(data16)){
if(data16.length < 1){
const err53 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema31.properties.fields,data:data16};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
const most6 = errors + 5000;
if(true){
let valid17 = true;
const len5 = data16.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data17 = data16[i5];
const _errs64 = errors;
if(typeof data17 !== "string"){
const err54 = {instancePath:instancePath+"/fields/" + i5,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema31.properties.fields.items.type,parentSchema:schema31.properties.fields.items,data:data17};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
const _errs65 = errors;
const vSchema1 = schema31.properties.fields.items.enum;
if(!(((((((((((((data17 === "id") || (data17 === "name")) || (data17 === "score")) || (data17 === "email")) || (data17 === "phone")) || (data17 === "website")) || (data17 === "run_id")) || (data17 === "pipeline_id")) || (data17 === "stage_id")) || (data17 === "details")) || (data17 === "external_id")) || (data17 === "created_at")) || (data17 === "updated_at"))){
const err55 = {instancePath:instancePath+"/fields/" + i5,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.fields.items.enum},schema:schema31.properties.fields.items.enum,parentSchema:schema31.properties.fields.items,data:data17};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid16 = _errs64 === errors;
if(!valid16){
valid17 = false;
}
}
}
}
else {
const err56 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema31.properties.fields.type,parentSchema:schema31.properties.fields,data:data16};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
var valid0 = _errs62 === errors;
}
if(data.cursor !== undefined){
let data18 = data.cursor;
const _errs66 = errors;
if(typeof data18 !== "string"){
const err57 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema31.properties.cursor.type,parentSchema:schema31.properties.cursor,data:data18};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
const _errs67 = errors;
var valid0 = _errs66 === errors;
}
}
else {
const err58 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_list_runs = validate32;
const schema32 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["running","completed","failed"]},{"type":"array","items":{"type":"string","enum":["running","completed","failed"]},"minItems":1,"maxItems":100}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at"]},"limit":{"type":"integer","minimum":1,"maximum":9007199254740991},"fields":{"type":"array","items":{"type":"string","enum":["id","name","source","status","lead_counts","external_id","created_at","updated_at"]},"minItems":1},"cursor":{"type":"string"}},"additionalProperties":false};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((((((((key0 === "updated_since") || (key0 === "status")) || (key0 === "external_id")) || (key0 === "search")) || (key0 === "order")) || (key0 === "limit")) || (key0 === "fields")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema32.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema32.properties.updated_since.type,parentSchema:schema32.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.status !== undefined){
let data1 = data.status;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema32.properties.status.anyOf[0].type,parentSchema:schema32.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema32.properties.status.anyOf[0].enum;
if(!(((data1 === "running") || (data1 === "completed")) || (data1 === "failed"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema32.properties.status.anyOf[0].enum},schema:schema32.properties.status.anyOf[0].enum,parentSchema:schema32.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema32.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema32.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema32.properties.status.anyOf[1].items.type,parentSchema:schema32.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema32.properties.status.anyOf[1].items.enum;
if(!(((data2 === "running") || (data2 === "completed")) || (data2 === "failed"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema32.properties.status.anyOf[1].items.enum},schema:schema32.properties.status.anyOf[1].items.enum,parentSchema:schema32.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema32.properties.status.anyOf[1].type,parentSchema:schema32.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema32.properties.status.anyOf,parentSchema:schema32.properties.status,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.external_id !== undefined){
let data3 = data.external_id;
const _errs12 = errors;
const _errs13 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema32.properties.external_id.anyOf[0].type,parentSchema:schema32.properties.external_id.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs15 = errors;
var _valid1 = _errs14 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema32.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema32.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid6 = true;
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data4 = data3[i1];
const _errs18 = errors;
if(typeof data4 !== "string"){
const err14 = {instancePath:instancePath+"/external_id/" + i1,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema32.properties.external_id.anyOf[1].items.type,parentSchema:schema32.properties.external_id.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs19 = errors;
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema32.properties.external_id.anyOf[1].type,parentSchema:schema32.properties.external_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data3 !== null)){
const _errs20 = errors;
if(data3 !== null){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema32.properties.external_id.anyOf[2].type,parentSchema:schema32.properties.external_id.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema32.properties.external_id.anyOf,parentSchema:schema32.properties.external_id,data:data3};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs12 === errors;
}
if(data.search !== undefined){
let data5 = data.search;
const _errs22 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema32.properties.search.type,parentSchema:schema32.properties.search,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs23 = errors;
var valid0 = _errs22 === errors;
}
if(data.order !== undefined){
let data6 = data.order;
const _errs24 = errors;
if(typeof data6 !== "string"){
const err19 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema32.properties.order.type,parentSchema:schema32.properties.order,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs25 = errors;
const vSchema2 = schema32.properties.order.enum;
if(!((((data6 === "created_at") || (data6 === "-created_at")) || (data6 === "updated_at")) || (data6 === "-updated_at"))){
const err20 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema32.properties.order.enum},schema:schema32.properties.order.enum,parentSchema:schema32.properties.order,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid0 = _errs24 === errors;
}
if(data.limit !== undefined){
let data7 = data.limit;
const _errs26 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err21 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema32.properties.limit.type,parentSchema:schema32.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs27 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err22 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema32.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err23 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema32.properties.limit,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid0 = _errs26 === errors;
}
if(data.fields !== undefined){
let data8 = data.fields;
const _errs28 = errors;
const _errs29 = errors;
if(Array.isArray(data8)){
if(data8.length < 1){
const err24 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema32.properties.fields,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const most3 = errors + 5000;
if(true){
let valid8 = true;
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data9 = data8[i2];
const _errs30 = errors;
if(typeof data9 !== "string"){
const err25 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema32.properties.fields.items.type,parentSchema:schema32.properties.fields.items,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs31 = errors;
const vSchema3 = schema32.properties.fields.items.enum;
if(!((((((((data9 === "id") || (data9 === "name")) || (data9 === "source")) || (data9 === "status")) || (data9 === "lead_counts")) || (data9 === "external_id")) || (data9 === "created_at")) || (data9 === "updated_at"))){
const err26 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema32.properties.fields.items.enum},schema:schema32.properties.fields.items.enum,parentSchema:schema32.properties.fields.items,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid7 = _errs30 === errors;
if(!valid7){
valid8 = false;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema32.properties.fields.type,parentSchema:schema32.properties.fields,data:data8};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid0 = _errs28 === errors;
}
if(data.cursor !== undefined){
let data10 = data.cursor;
const _errs32 = errors;
if(typeof data10 !== "string"){
const err28 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema32.properties.cursor.type,parentSchema:schema32.properties.cursor,data:data10};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const _errs33 = errors;
var valid0 = _errs32 === errors;
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema32.type,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_summarize_leads = validate33;
const schema33 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"score":{"anyOf":[{"type":"integer","minimum":0,"maximum":100},{"type":"array","items":{"type":"integer","minimum":0,"maximum":100},"minItems":1,"maxItems":100}]},"score_from":{"type":"integer","minimum":0,"maximum":100},"score_to":{"type":"integer","minimum":0,"maximum":100},"run_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"pipeline_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"stage_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["stage_id","pipeline_id","run_id"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func18.call(schema33.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema33.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema33.properties.updated_since.type,parentSchema:schema33.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.score !== undefined){
let data1 = data.score;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1))))){
const _errs6 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err3 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema33.properties.score.anyOf[0].type,parentSchema:schema33.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 100 || isNaN(data1)){
const err4 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema33.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema33.properties.score.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err6 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema33.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1.length < 1){
const err7 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema33.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err8 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema33.properties.score.anyOf[1].items.type,parentSchema:schema33.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs11 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 100 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema33.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/score/" + i0,schemaPath:"#/properties/score/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema33.properties.score.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err11 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema33.properties.score.anyOf[1].type,parentSchema:schema33.properties.score.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err12 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/anyOf",keyword:"anyOf",params:{},schema:schema33.properties.score.anyOf,parentSchema:schema33.properties.score,data:data1};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.score_from !== undefined){
let data3 = data.score_from;
const _errs12 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err13 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/type",keyword:"type",params:{type: "integer"},schema:schema33.properties.score_from.type,parentSchema:schema33.properties.score_from,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs13 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema33.properties.score_from,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err15 = {instancePath:instancePath+"/score_from",schemaPath:"#/properties/score_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema33.properties.score_from,data:data3};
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
if(data.score_to !== undefined){
let data4 = data.score_to;
const _errs14 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err16 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/type",keyword:"type",params:{type: "integer"},schema:schema33.properties.score_to.type,parentSchema:schema33.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs15 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err17 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema33.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err18 = {instancePath:instancePath+"/score_to",schemaPath:"#/properties/score_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema33.properties.score_to,data:data4};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid0 = _errs14 === errors;
}
if(data.run_id !== undefined){
let data5 = data.run_id;
const _errs16 = errors;
const _errs17 = errors;
if(typeof data5 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs18 = errors;
if(typeof data5 !== "string"){
const err19 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema33.properties.run_id.anyOf[0].type,parentSchema:schema33.properties.run_id.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs19 = errors;
var _valid1 = _errs18 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs20 = errors;
const _errs21 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err20 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema33.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data5.length < 1){
const err21 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema33.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const most2 = errors + 5000;
if(data5.length <= 5100){
let valid6 = true;
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data6 = data5[i1];
const _errs22 = errors;
if(typeof data6 !== "string"){
const err22 = {instancePath:instancePath+"/run_id/" + i1,schemaPath:"#/properties/run_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.run_id.anyOf[1].items.type,parentSchema:schema33.properties.run_id.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs23 = errors;
var valid5 = _errs22 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema33.properties.run_id.anyOf[1].type,parentSchema:schema33.properties.run_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data5 !== null)){
const _errs24 = errors;
if(data5 !== null){
const err24 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema33.properties.run_id.anyOf[2].type,parentSchema:schema33.properties.run_id.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs25 = errors;
var _valid1 = _errs24 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err25 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/anyOf",keyword:"anyOf",params:{},schema:schema33.properties.run_id.anyOf,parentSchema:schema33.properties.run_id,data:data5};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
else {
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs16 === errors;
}
if(data.pipeline_id !== undefined){
let data7 = data.pipeline_id;
const _errs26 = errors;
const _errs27 = errors;
if(typeof data7 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs28 = errors;
if(typeof data7 !== "string"){
const err26 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema33.properties.pipeline_id.anyOf[0].type,parentSchema:schema33.properties.pipeline_id.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs29 = errors;
var _valid2 = _errs28 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs30 = errors;
const _errs31 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err27 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema33.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data7.length < 1){
const err28 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema33.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const most3 = errors + 5000;
if(data7.length <= 5100){
let valid9 = true;
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data8 = data7[i2];
const _errs32 = errors;
if(typeof data8 !== "string"){
const err29 = {instancePath:instancePath+"/pipeline_id/" + i2,schemaPath:"#/properties/pipeline_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.pipeline_id.anyOf[1].items.type,parentSchema:schema33.properties.pipeline_id.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs33 = errors;
var valid8 = _errs32 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema33.properties.pipeline_id.anyOf[1].type,parentSchema:schema33.properties.pipeline_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var _valid2 = _errs30 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(data7 !== null)){
const _errs34 = errors;
if(data7 !== null){
const err31 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema33.properties.pipeline_id.anyOf[2].type,parentSchema:schema33.properties.pipeline_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs35 = errors;
var _valid2 = _errs34 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
}
if(!valid7){
const err32 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/anyOf",keyword:"anyOf",params:{},schema:schema33.properties.pipeline_id.anyOf,parentSchema:schema33.properties.pipeline_id,data:data7};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
else {
errors = _errs27;
if(vErrors !== null){
if(_errs27){
vErrors.length = _errs27;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs26 === errors;
}
if(data.stage_id !== undefined){
let data9 = data.stage_id;
const _errs36 = errors;
const _errs37 = errors;
if(typeof data9 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs38 = errors;
if(typeof data9 !== "string"){
const err33 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema33.properties.stage_id.anyOf[0].type,parentSchema:schema33.properties.stage_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs39 = errors;
var _valid3 = _errs38 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs40 = errors;
const _errs41 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err34 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema33.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data9.length < 1){
const err35 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema33.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const most4 = errors + 5000;
if(data9.length <= 5100){
let valid12 = true;
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data10 = data9[i3];
const _errs42 = errors;
if(typeof data10 !== "string"){
const err36 = {instancePath:instancePath+"/stage_id/" + i3,schemaPath:"#/properties/stage_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.stage_id.anyOf[1].items.type,parentSchema:schema33.properties.stage_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs43 = errors;
var valid11 = _errs42 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err37 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema33.properties.stage_id.anyOf[1].type,parentSchema:schema33.properties.stage_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs44 = errors;
if(data9 !== null){
const err38 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema33.properties.stage_id.anyOf[2].type,parentSchema:schema33.properties.stage_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
const _errs45 = errors;
var _valid3 = _errs44 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err39 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/anyOf",keyword:"anyOf",params:{},schema:schema33.properties.stage_id.anyOf,parentSchema:schema33.properties.stage_id,data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
else {
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs36 === errors;
}
if(data.external_id !== undefined){
let data11 = data.external_id;
const _errs46 = errors;
const _errs47 = errors;
if(typeof data11 !== "string"){
let valid13 = false;
var _valid4 = false;
if(!(typeof data11 !== "string")){
const _errs48 = errors;
if(typeof data11 !== "string"){
const err40 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema33.properties.external_id.anyOf[0].type,parentSchema:schema33.properties.external_id.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs49 = errors;
var _valid4 = _errs48 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data11)))){
const _errs50 = errors;
const _errs51 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err41 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema33.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data11.length < 1){
const err42 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema33.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const most5 = errors + 5000;
if(data11.length <= 5100){
let valid15 = true;
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data12 = data11[i4];
const _errs52 = errors;
if(typeof data12 !== "string"){
const err43 = {instancePath:instancePath+"/external_id/" + i4,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.external_id.anyOf[1].items.type,parentSchema:schema33.properties.external_id.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs53 = errors;
var valid14 = _errs52 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err44 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema33.properties.external_id.anyOf[1].type,parentSchema:schema33.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var _valid4 = _errs50 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data11 !== null)){
const _errs54 = errors;
if(data11 !== null){
const err45 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema33.properties.external_id.anyOf[2].type,parentSchema:schema33.properties.external_id.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs55 = errors;
var _valid4 = _errs54 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err46 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema33.properties.external_id.anyOf,parentSchema:schema33.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
else {
errors = _errs47;
if(vErrors !== null){
if(_errs47){
vErrors.length = _errs47;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs46 === errors;
}
if(data.search !== undefined){
let data13 = data.search;
const _errs56 = errors;
if(typeof data13 !== "string"){
const err47 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema33.properties.search.type,parentSchema:schema33.properties.search,data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs57 = errors;
var valid0 = _errs56 === errors;
}
if(data.group_by !== undefined){
let data14 = data.group_by;
const _errs58 = errors;
const _errs59 = errors;
if(Array.isArray(data14)){
const most6 = errors + 5000;
if(true){
let valid17 = true;
const len5 = data14.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data15 = data14[i5];
const _errs60 = errors;
if(typeof data15 !== "string"){
const err48 = {instancePath:instancePath+"/group_by/" + i5,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.group_by.items.type,parentSchema:schema33.properties.group_by.items,data:data15};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const _errs61 = errors;
const vSchema0 = schema33.properties.group_by.items.enum;
if(!(((data15 === "stage_id") || (data15 === "pipeline_id")) || (data15 === "run_id"))){
const err49 = {instancePath:instancePath+"/group_by/" + i5,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema33.properties.group_by.items.enum},schema:schema33.properties.group_by.items.enum,parentSchema:schema33.properties.group_by.items,data:data15};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var valid16 = _errs60 === errors;
if(!valid16){
valid17 = false;
}
}
}
if(errors < most6 && true && hasRepeats(data14)){
const err50 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema33.properties.group_by,data:data14};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
else {
const err51 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema33.properties.group_by.type,parentSchema:schema33.properties.group_by,data:data14};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var valid0 = _errs58 === errors;
}
let data16 = data.limit;
const _errs62 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err52 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema33.properties.limit.type,parentSchema:schema33.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs63 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 200 || isNaN(data16)){
const err53 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema33.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err54 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema33.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
var valid0 = _errs62 === errors;
if(data.cursor !== undefined){
let data17 = data.cursor;
const _errs64 = errors;
if(typeof data17 !== "string"){
const err55 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema33.properties.cursor.type,parentSchema:schema33.properties.cursor,data:data17};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const _errs65 = errors;
var valid0 = _errs64 === errors;
}
}
else {
const err56 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema33.type,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_update_lead = validate34;
const schema34 = {"type":"object","required":["lead_id"],"properties":{"lead_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"score":{"type":"integer","minimum":0,"maximum":100},"email":{"type":["string","null"],"format":"email"},"phone":{"type":["string","null"]},"website":{"type":["string","null"]},"details":{"type":["object","null"],"additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.lead_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "lead_id"},schema:schema34.required,parentSchema:schema34,data};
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
if(!(func18.call(schema34.properties, key0))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.lead_id !== undefined){
let data0 = data.lead_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/lead_id",schemaPath:"#/properties/lead_id/type",keyword:"type",params:{type: "string"},schema:schema34.properties.lead_id.type,parentSchema:schema34.properties.lead_id,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema34.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema34.properties.expected_updated_at.type,parentSchema:schema34.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema34.properties.name,data:data2};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema34.properties.name.type,parentSchema:schema34.properties.name,data:data2};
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
if(data.score !== undefined){
let data3 = data.score;
const _errs8 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err7 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/type",keyword:"type",params:{type: "integer"},schema:schema34.properties.score.type,parentSchema:schema34.properties.score,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err8 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema34.properties.score,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err9 = {instancePath:instancePath+"/score",schemaPath:"#/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema34.properties.score,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
var valid0 = _errs8 === errors;
}
if(data.email !== undefined){
let data4 = data.email;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err10 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: schema34.properties.email.type},schema:schema34.properties.email.type,parentSchema:schema34.properties.email,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats64(data4))){
const err11 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema34.properties.email,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
if(data.phone !== undefined){
let data5 = data.phone;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err12 = {instancePath:instancePath+"/phone",schemaPath:"#/properties/phone/type",keyword:"type",params:{type: schema34.properties.phone.type},schema:schema34.properties.phone.type,parentSchema:schema34.properties.phone,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.website !== undefined){
let data6 = data.website;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err13 = {instancePath:instancePath+"/website",schemaPath:"#/properties/website/type",keyword:"type",params:{type: schema34.properties.website.type},schema:schema34.properties.website.type,parentSchema:schema34.properties.website,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
if(data.details !== undefined){
let data7 = data.details;
const _errs16 = errors;
if((!(data7 && typeof data7 == "object" && !Array.isArray(data7))) && (data7 !== null)){
const err14 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: schema34.properties.details.type},schema:schema34.properties.details.type,parentSchema:schema34.properties.details,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs17 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
const _errs18 = errors;
}
var valid0 = _errs16 === errors;
}
if(data.external_id !== undefined){
let data8 = data.external_id;
const _errs19 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema34.properties.external_id.type},schema:schema34.properties.external_id.type,parentSchema:schema34.properties.external_id,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs20 = errors;
if(typeof data8 === "string"){
if(data8.length > 510){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema34.properties.external_id,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(func0(data8) > 255){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema34.properties.external_id,data:data8};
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
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema34.properties.external_id,data:data8};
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
var valid0 = _errs19 === errors;
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema34.type,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_update_lead_stage = validate35;
const schema35 = {"type":"object","required":["lead_id","pipeline_id","stage_id"],"properties":{"lead_id":{"type":"string"},"pipeline_id":{"type":"string"},"stage_id":{"type":"string"}},"additionalProperties":false};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.lead_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "lead_id"},schema:schema35.required,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.pipeline_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pipeline_id"},schema:schema35.required,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.stage_id === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stage_id"},schema:schema35.required,parentSchema:schema35,data};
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
if(!(((key0 === "lead_id") || (key0 === "pipeline_id")) || (key0 === "stage_id"))){
if(!(errors < most0)){
break;
}
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.lead_id !== undefined){
let data0 = data.lead_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/lead_id",schemaPath:"#/properties/lead_id/type",keyword:"type",params:{type: "string"},schema:schema35.properties.lead_id.type,parentSchema:schema35.properties.lead_id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.pipeline_id !== undefined){
let data1 = data.pipeline_id;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/pipeline_id",schemaPath:"#/properties/pipeline_id/type",keyword:"type",params:{type: "string"},schema:schema35.properties.pipeline_id.type,parentSchema:schema35.properties.pipeline_id,data:data1};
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
if(data.stage_id !== undefined){
let data2 = data.stage_id;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/stage_id",schemaPath:"#/properties/stage_id/type",keyword:"type",params:{type: "string"},schema:schema35.properties.stage_id.type,parentSchema:schema35.properties.stage_id,data:data2};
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
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema35.type,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate35.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_update_run = validate36;
const schema36 = {"type":"object","required":["run_id"],"properties":{"run_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"source":{"type":["string","null"]},"status":{"type":"string","enum":["running","completed","failed"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:schema36.required,parentSchema:schema36,data};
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
if(!((((((key0 === "run_id") || (key0 === "expected_updated_at")) || (key0 === "name")) || (key0 === "source")) || (key0 === "status")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema36,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.run_id !== undefined){
let data0 = data.run_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema36.properties.run_id.type,parentSchema:schema36.properties.run_id,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema36.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema36.properties.expected_updated_at.type,parentSchema:schema36.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema36.properties.name,data:data2};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema36.properties.name.type,parentSchema:schema36.properties.name,data:data2};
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
if(data.source !== undefined){
let data3 = data.source;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: schema36.properties.source.type},schema:schema36.properties.source.type,parentSchema:schema36.properties.source,data:data3};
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
if(data.status !== undefined){
let data4 = data.status;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema36.properties.status.type,parentSchema:schema36.properties.status,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema36.properties.status.enum;
if(!(((data4 === "running") || (data4 === "completed")) || (data4 === "failed"))){
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema36.properties.status.enum},schema:schema36.properties.status.enum,parentSchema:schema36.properties.status,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.external_id !== undefined){
let data5 = data.external_id;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema36.properties.external_id.type},schema:schema36.properties.external_id.type,parentSchema:schema36.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs13 = errors;
if(typeof data5 === "string"){
if(data5.length > 510){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema36.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data5) > 255){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema36.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.length < 2){
if(func0(data5) < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema36.properties.external_id,data:data5};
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
var valid0 = _errs12 === errors;
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema36.type,parentSchema:schema36,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

export const input_lead_factory_upsert_leads = validate37;
const schema37 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"name":{"type":"string","minLength":1},"score":{"type":"integer","minimum":0,"maximum":100},"email":{"type":["string","null"],"format":"email"},"phone":{"type":["string","null"]},"website":{"type":["string","null"]},"run_id":{"type":["string","null"]},"details":{"type":["object","null"],"additionalProperties":true}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema37.required,parentSchema:schema37,data};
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
if(!(key0 === "rows")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema37,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema37.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema37.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const most1 = errors + 5000;
if(data0.length <= 5500){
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
if(data1.external_id === undefined){
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema37.properties.rows.items.required,parentSchema:schema37.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!((((((((key1 === "external_id") || (key1 === "name")) || (key1 === "score")) || (key1 === "email")) || (key1 === "phone")) || (key1 === "website")) || (key1 === "run_id")) || (key1 === "details"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema37.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.external_id !== undefined){
let data2 = data1.external_id;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 510){
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema37.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func0(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema37.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema37.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema37.properties.rows.items.properties.external_id.type,parentSchema:schema37.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid3 = _errs7 === errors;
}
if(data1.name !== undefined){
let data3 = data1.name;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema37.properties.rows.items.properties.name,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema37.properties.rows.items.properties.name.type,parentSchema:schema37.properties.rows.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data1.score !== undefined){
let data4 = data1.score;
const _errs11 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/score",schemaPath:"#/properties/rows/items/properties/score/type",keyword:"type",params:{type: "integer"},schema:schema37.properties.rows.items.properties.score.type,parentSchema:schema37.properties.rows.items.properties.score,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs12 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/score",schemaPath:"#/properties/rows/items/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},schema:100,parentSchema:schema37.properties.rows.items.properties.score,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/score",schemaPath:"#/properties/rows/items/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema37.properties.rows.items.properties.score,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var valid3 = _errs11 === errors;
}
if(data1.email !== undefined){
let data5 = data1.email;
const _errs13 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err15 = {instancePath:instancePath+"/rows/" + i0+"/email",schemaPath:"#/properties/rows/items/properties/email/type",keyword:"type",params:{type: schema37.properties.rows.items.properties.email.type},schema:schema37.properties.rows.items.properties.email.type,parentSchema:schema37.properties.rows.items.properties.email,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs14 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats64(data5))){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/email",schemaPath:"#/properties/rows/items/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema37.properties.rows.items.properties.email,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
var valid3 = _errs13 === errors;
}
if(data1.phone !== undefined){
let data6 = data1.phone;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/phone",schemaPath:"#/properties/rows/items/properties/phone/type",keyword:"type",params:{type: schema37.properties.rows.items.properties.phone.type},schema:schema37.properties.rows.items.properties.phone.type,parentSchema:schema37.properties.rows.items.properties.phone,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs16 = errors;
var valid3 = _errs15 === errors;
}
if(data1.website !== undefined){
let data7 = data1.website;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err18 = {instancePath:instancePath+"/rows/" + i0+"/website",schemaPath:"#/properties/rows/items/properties/website/type",keyword:"type",params:{type: schema37.properties.rows.items.properties.website.type},schema:schema37.properties.rows.items.properties.website.type,parentSchema:schema37.properties.rows.items.properties.website,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs18 = errors;
var valid3 = _errs17 === errors;
}
if(data1.run_id !== undefined){
let data8 = data1.run_id;
const _errs19 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err19 = {instancePath:instancePath+"/rows/" + i0+"/run_id",schemaPath:"#/properties/rows/items/properties/run_id/type",keyword:"type",params:{type: schema37.properties.rows.items.properties.run_id.type},schema:schema37.properties.rows.items.properties.run_id.type,parentSchema:schema37.properties.rows.items.properties.run_id,data:data8};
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
}
if(data1.details !== undefined){
let data9 = data1.details;
const _errs21 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err20 = {instancePath:instancePath+"/rows/" + i0+"/details",schemaPath:"#/properties/rows/items/properties/details/type",keyword:"type",params:{type: schema37.properties.rows.items.properties.details.type},schema:schema37.properties.rows.items.properties.details.type,parentSchema:schema37.properties.rows.items.properties.details,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs22 = errors;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
const _errs23 = errors;
}
var valid3 = _errs21 === errors;
}
}
else {
const err21 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema37.properties.rows.items.type,parentSchema:schema37.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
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
const err22 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema37.properties.rows.type,parentSchema:schema37.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema37.type,parentSchema:schema37,data};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate37.errors = vErrors;
return errors === 0;
}

export const input_prospect_create = validate38;
const schema38 = {"type":"object","required":["name"],"properties":{"name":{"type":"string","minLength":1},"email":{"type":["string","null"],"format":"email"},"status":{"type":"string","enum":["new","waitlist","contacted","qualified","design_partner","converted","lost"],"default":"new"},"source":{"type":["string","null"],"minLength":1,"maxLength":200},"booked":{"type":"boolean","default":false},"follow_up":{"type":"boolean","default":false},"details":{"type":"object","additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.status === undefined){
data.status = "new";
}
if(data.booked === undefined){
data.booked = false;
}
if(data.follow_up === undefined){
data.follow_up = false;
}
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema38.required,parentSchema:schema38,data};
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
if(!((((((((key0 === "name") || (key0 === "email")) || (key0 === "status")) || (key0 === "source")) || (key0 === "booked")) || (key0 === "follow_up")) || (key0 === "details")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema38,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema38.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema38.properties.name.type,parentSchema:schema38.properties.name,data:data0};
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
if(data.email !== undefined){
let data1 = data.email;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: schema38.properties.email.type},schema:schema38.properties.email.type,parentSchema:schema38.properties.email,data:data1};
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
}
if(typeof data1 === "string"){
if(!(formats64(data1))){
const err5 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema38.properties.email,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var valid0 = _errs4 === errors;
}
let data2 = data.status;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema38.properties.status.type,parentSchema:schema38.properties.status,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema38.properties.status.enum;
if(!(((((((data2 === "new") || (data2 === "waitlist")) || (data2 === "contacted")) || (data2 === "qualified")) || (data2 === "design_partner")) || (data2 === "converted")) || (data2 === "lost"))){
const err7 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema38.properties.status.enum},schema:schema38.properties.status.enum,parentSchema:schema38.properties.status,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid0 = _errs6 === errors;
if(data.source !== undefined){
let data3 = data.source;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err8 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: schema38.properties.source.type},schema:schema38.properties.source.type,parentSchema:schema38.properties.source,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length > 400){
const err9 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema38.properties.source,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func0(data3) > 200){
const err10 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema38.properties.source,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data3.length < 2){
if(func0(data3) < 1){
const err11 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema38.properties.source,data:data3};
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
var valid0 = _errs8 === errors;
}
let data4 = data.booked;
const _errs10 = errors;
if(typeof data4 !== "boolean"){
const err12 = {instancePath:instancePath+"/booked",schemaPath:"#/properties/booked/type",keyword:"type",params:{type: "boolean"},schema:schema38.properties.booked.type,parentSchema:schema38.properties.booked,data:data4};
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
let data5 = data.follow_up;
const _errs12 = errors;
if(typeof data5 !== "boolean"){
const err13 = {instancePath:instancePath+"/follow_up",schemaPath:"#/properties/follow_up/type",keyword:"type",params:{type: "boolean"},schema:schema38.properties.follow_up.type,parentSchema:schema38.properties.follow_up,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
if(data.details !== undefined){
let data6 = data.details;
const _errs14 = errors;
const _errs15 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs16 = errors;
}
else {
const err14 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: "object"},schema:schema38.properties.details.type,parentSchema:schema38.properties.details,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema38.properties.external_id.type},schema:schema38.properties.external_id.type,parentSchema:schema38.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs18 = errors;
if(typeof data7 === "string"){
if(data7.length > 510){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema38.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(func0(data7) > 255){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema38.properties.external_id,data:data7};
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
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema38.properties.external_id,data:data7};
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
var valid0 = _errs17 === errors;
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema38.type,parentSchema:schema38,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate38.errors = vErrors;
return errors === 0;
}

export const input_prospect_delete = validate39;
const schema39 = {"type":"object","required":["prospect_id"],"properties":{"prospect_id":{"type":"string"}},"additionalProperties":false};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.prospect_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "prospect_id"},schema:schema39.required,parentSchema:schema39,data};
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
if(!(key0 === "prospect_id")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema39,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.prospect_id !== undefined){
let data0 = data.prospect_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/prospect_id",schemaPath:"#/properties/prospect_id/type",keyword:"type",params:{type: "string"},schema:schema39.properties.prospect_id.type,parentSchema:schema39.properties.prospect_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema39.type,parentSchema:schema39,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate39.errors = vErrors;
return errors === 0;
}

export const input_prospect_list = validate40;
const schema40 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"view":{"type":"string","enum":["all","overview","waitlist","bookings","design_partners","follow_ups"]},"status":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","name","-name"]},"limit":{"type":"integer","minimum":1,"maximum":9007199254740991},"fields":{"type":"array","items":{"type":"string","enum":["id","name","email","status","source","booked","follow_up","details","external_id","created_at","updated_at"]},"minItems":1},"cursor":{"type":"string"}},"additionalProperties":false};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func18.call(schema40.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema40,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats2(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema40.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema40.properties.updated_since.type,parentSchema:schema40.properties.updated_since,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.external_id !== undefined){
let data1 = data.external_id;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema40.properties.external_id.anyOf[0].type,parentSchema:schema40.properties.external_id.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs8 = errors;
const _errs9 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err4 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema40.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema40.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs10 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/external_id/" + i0,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema40.properties.external_id.anyOf[1].items.type,parentSchema:schema40.properties.external_id.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs11 = errors;
var valid2 = _errs10 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema40.properties.external_id.anyOf[1].type,parentSchema:schema40.properties.external_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(data1 !== null)){
const _errs12 = errors;
if(data1 !== null){
const err8 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema40.properties.external_id.anyOf[2].type,parentSchema:schema40.properties.external_id.anyOf[2],data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs13 = errors;
var _valid0 = _errs12 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
}
if(!valid1){
const err9 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema40.properties.external_id.anyOf,parentSchema:schema40.properties.external_id,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs4 === errors;
}
if(data.view !== undefined){
let data3 = data.view;
const _errs14 = errors;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/view",schemaPath:"#/properties/view/type",keyword:"type",params:{type: "string"},schema:schema40.properties.view.type,parentSchema:schema40.properties.view,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs15 = errors;
const vSchema0 = schema40.properties.view.enum;
if(!((((((data3 === "all") || (data3 === "overview")) || (data3 === "waitlist")) || (data3 === "bookings")) || (data3 === "design_partners")) || (data3 === "follow_ups"))){
const err11 = {instancePath:instancePath+"/view",schemaPath:"#/properties/view/enum",keyword:"enum",params:{allowedValues: schema40.properties.view.enum},schema:schema40.properties.view.enum,parentSchema:schema40.properties.view,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.status !== undefined){
let data4 = data.status;
const _errs16 = errors;
const _errs17 = errors;
if(typeof data4 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data4 !== "string")){
const _errs18 = errors;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema40.properties.status.anyOf[0].type,parentSchema:schema40.properties.status.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs19 = errors;
var _valid1 = _errs18 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data4)))){
const _errs20 = errors;
const _errs21 = errors;
if(Array.isArray(data4)){
if(data4.length > 100){
const err13 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema40.properties.status.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data4.length < 1){
const err14 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema40.properties.status.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const most2 = errors + 5000;
if(data4.length <= 5100){
let valid6 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most2)){
break;
}
let data5 = data4[i1];
const _errs22 = errors;
if(typeof data5 !== "string"){
const err15 = {instancePath:instancePath+"/status/" + i1,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema40.properties.status.anyOf[1].items.type,parentSchema:schema40.properties.status.anyOf[1].items,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs23 = errors;
var valid5 = _errs22 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err16 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema40.properties.status.anyOf[1].type,parentSchema:schema40.properties.status.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid1 = _errs20 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
if(!valid4){
const err17 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema40.properties.status.anyOf,parentSchema:schema40.properties.status,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs16 === errors;
}
if(data.search !== undefined){
let data6 = data.search;
const _errs24 = errors;
if(typeof data6 !== "string"){
const err18 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema40.properties.search.type,parentSchema:schema40.properties.search,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs25 = errors;
var valid0 = _errs24 === errors;
}
if(data.order !== undefined){
let data7 = data.order;
const _errs26 = errors;
if(typeof data7 !== "string"){
const err19 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema40.properties.order.type,parentSchema:schema40.properties.order,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs27 = errors;
const vSchema1 = schema40.properties.order.enum;
if(!((((((data7 === "created_at") || (data7 === "-created_at")) || (data7 === "updated_at")) || (data7 === "-updated_at")) || (data7 === "name")) || (data7 === "-name"))){
const err20 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema40.properties.order.enum},schema:schema40.properties.order.enum,parentSchema:schema40.properties.order,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid0 = _errs26 === errors;
}
if(data.limit !== undefined){
let data8 = data.limit;
const _errs28 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err21 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema40.properties.limit.type,parentSchema:schema40.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs29 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err22 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema40.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data8 < 1 || isNaN(data8)){
const err23 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema40.properties.limit,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid0 = _errs28 === errors;
}
if(data.fields !== undefined){
let data9 = data.fields;
const _errs30 = errors;
const _errs31 = errors;
if(Array.isArray(data9)){
if(data9.length < 1){
const err24 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema40.properties.fields,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const most3 = errors + 5000;
if(true){
let valid8 = true;
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most3)){
break;
}
let data10 = data9[i2];
const _errs32 = errors;
if(typeof data10 !== "string"){
const err25 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema40.properties.fields.items.type,parentSchema:schema40.properties.fields.items,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs33 = errors;
const vSchema2 = schema40.properties.fields.items.enum;
if(!(((((((((((data10 === "id") || (data10 === "name")) || (data10 === "email")) || (data10 === "status")) || (data10 === "source")) || (data10 === "booked")) || (data10 === "follow_up")) || (data10 === "details")) || (data10 === "external_id")) || (data10 === "created_at")) || (data10 === "updated_at"))){
const err26 = {instancePath:instancePath+"/fields/" + i2,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema40.properties.fields.items.enum},schema:schema40.properties.fields.items.enum,parentSchema:schema40.properties.fields.items,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid7 = _errs32 === errors;
if(!valid7){
valid8 = false;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema40.properties.fields.type,parentSchema:schema40.properties.fields,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var valid0 = _errs30 === errors;
}
if(data.cursor !== undefined){
let data11 = data.cursor;
const _errs34 = errors;
if(typeof data11 !== "string"){
const err28 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema40.properties.cursor.type,parentSchema:schema40.properties.cursor,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const _errs35 = errors;
var valid0 = _errs34 === errors;
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema40.type,parentSchema:schema40,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate40.errors = vErrors;
return errors === 0;
}

export const input_prospect_stats = validate41;
const schema41 = {"type":"object","properties":{},"additionalProperties":false};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema41,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema41.type,parentSchema:schema41,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate41.errors = vErrors;
return errors === 0;
}

export const input_prospect_update = validate42;
const schema42 = {"type":"object","required":["prospect_id"],"properties":{"prospect_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1},"email":{"type":["string","null"],"format":"email"},"status":{"type":"string","enum":["new","waitlist","contacted","qualified","design_partner","converted","lost"]},"source":{"type":["string","null"],"minLength":1,"maxLength":200},"booked":{"type":"boolean"},"follow_up":{"type":"boolean"},"details":{"type":["object","null"],"additionalProperties":true},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.prospect_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "prospect_id"},schema:schema42.required,parentSchema:schema42,data};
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
if(!(func18.call(schema42.properties, key0))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema42,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.prospect_id !== undefined){
let data0 = data.prospect_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/prospect_id",schemaPath:"#/properties/prospect_id/type",keyword:"type",params:{type: "string"},schema:schema42.properties.prospect_id.type,parentSchema:schema42.properties.prospect_id,data:data0};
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
if(!(formats2(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema42.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema42.properties.expected_updated_at.type,parentSchema:schema42.properties.expected_updated_at,data:data1};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema42.properties.name,data:data2};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema42.properties.name.type,parentSchema:schema42.properties.name,data:data2};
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
if(data.email !== undefined){
let data3 = data.email;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: schema42.properties.email.type},schema:schema42.properties.email.type,parentSchema:schema42.properties.email,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats64(data3))){
const err8 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema42.properties.email,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var valid0 = _errs8 === errors;
}
if(data.status !== undefined){
let data4 = data.status;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema42.properties.status.type,parentSchema:schema42.properties.status,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema42.properties.status.enum;
if(!(((((((data4 === "new") || (data4 === "waitlist")) || (data4 === "contacted")) || (data4 === "qualified")) || (data4 === "design_partner")) || (data4 === "converted")) || (data4 === "lost"))){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema42.properties.status.enum},schema:schema42.properties.status.enum,parentSchema:schema42.properties.status,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.source !== undefined){
let data5 = data.source;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err11 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: schema42.properties.source.type},schema:schema42.properties.source.type,parentSchema:schema42.properties.source,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs13 = errors;
if(typeof data5 === "string"){
if(data5.length > 400){
const err12 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema42.properties.source,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
if(func0(data5) > 200){
const err13 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema42.properties.source,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data5.length < 2){
if(func0(data5) < 1){
const err14 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema42.properties.source,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
var valid0 = _errs12 === errors;
}
if(data.booked !== undefined){
let data6 = data.booked;
const _errs14 = errors;
if(typeof data6 !== "boolean"){
const err15 = {instancePath:instancePath+"/booked",schemaPath:"#/properties/booked/type",keyword:"type",params:{type: "boolean"},schema:schema42.properties.booked.type,parentSchema:schema42.properties.booked,data:data6};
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
if(data.follow_up !== undefined){
let data7 = data.follow_up;
const _errs16 = errors;
if(typeof data7 !== "boolean"){
const err16 = {instancePath:instancePath+"/follow_up",schemaPath:"#/properties/follow_up/type",keyword:"type",params:{type: "boolean"},schema:schema42.properties.follow_up.type,parentSchema:schema42.properties.follow_up,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs17 = errors;
var valid0 = _errs16 === errors;
}
if(data.details !== undefined){
let data8 = data.details;
const _errs18 = errors;
if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){
const err17 = {instancePath:instancePath+"/details",schemaPath:"#/properties/details/type",keyword:"type",params:{type: schema42.properties.details.type},schema:schema42.properties.details.type,parentSchema:schema42.properties.details,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs19 = errors;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
const _errs20 = errors;
}
var valid0 = _errs18 === errors;
}
if(data.external_id !== undefined){
let data9 = data.external_id;
const _errs21 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema42.properties.external_id.type},schema:schema42.properties.external_id.type,parentSchema:schema42.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs22 = errors;
if(typeof data9 === "string"){
if(data9.length > 510){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema42.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
else {
if(func0(data9) > 255){
const err20 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema42.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data9.length < 2){
if(func0(data9) < 1){
const err21 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema42.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
var valid0 = _errs21 === errors;
}
}
else {
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema42.type,parentSchema:schema42,data};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate42.errors = vErrors;
return errors === 0;
}

export const input_prospect_upsert = validate43;
const schema43 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"name":{"type":"string","minLength":1},"email":{"type":["string","null"],"format":"email"},"status":{"type":"string","enum":["new","waitlist","contacted","qualified","design_partner","converted","lost"]},"source":{"type":["string","null"],"minLength":1,"maxLength":200},"booked":{"type":"boolean"},"follow_up":{"type":"boolean"},"details":{"type":["object","null"],"additionalProperties":true}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema43.required,parentSchema:schema43,data};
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
if(!(key0 === "rows")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema43,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema43.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema43.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const most1 = errors + 5000;
if(data0.length <= 5500){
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
if(data1.external_id === undefined){
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema43.properties.rows.items.required,parentSchema:schema43.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs6 = errors;
const most2 = errors + 5000;
for(const key1 in data1){
if(!((((((((key1 === "external_id") || (key1 === "name")) || (key1 === "email")) || (key1 === "status")) || (key1 === "source")) || (key1 === "booked")) || (key1 === "follow_up")) || (key1 === "details"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema43.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.external_id !== undefined){
let data2 = data1.external_id;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data2 === "string"){
if(data2.length > 510){
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema43.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func0(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema43.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.length < 2){
if(func0(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema43.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema43.properties.rows.items.properties.external_id.type,parentSchema:schema43.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid3 = _errs7 === errors;
}
if(data1.name !== undefined){
let data3 = data1.name;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema43.properties.rows.items.properties.name,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/name",schemaPath:"#/properties/rows/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema43.properties.rows.items.properties.name.type,parentSchema:schema43.properties.rows.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data1.email !== undefined){
let data4 = data1.email;
const _errs11 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/email",schemaPath:"#/properties/rows/items/properties/email/type",keyword:"type",params:{type: schema43.properties.rows.items.properties.email.type},schema:schema43.properties.rows.items.properties.email.type,parentSchema:schema43.properties.rows.items.properties.email,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs12 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats64(data4))){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/email",schemaPath:"#/properties/rows/items/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema43.properties.rows.items.properties.email,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var valid3 = _errs11 === errors;
}
if(data1.status !== undefined){
let data5 = data1.status;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema43.properties.rows.items.properties.status.type,parentSchema:schema43.properties.rows.items.properties.status,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs14 = errors;
const vSchema0 = schema43.properties.rows.items.properties.status.enum;
if(!(((((((data5 === "new") || (data5 === "waitlist")) || (data5 === "contacted")) || (data5 === "qualified")) || (data5 === "design_partner")) || (data5 === "converted")) || (data5 === "lost"))){
const err15 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema43.properties.rows.items.properties.status.enum},schema:schema43.properties.rows.items.properties.status.enum,parentSchema:schema43.properties.rows.items.properties.status,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid3 = _errs13 === errors;
}
if(data1.source !== undefined){
let data6 = data1.source;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/source",schemaPath:"#/properties/rows/items/properties/source/type",keyword:"type",params:{type: schema43.properties.rows.items.properties.source.type},schema:schema43.properties.rows.items.properties.source.type,parentSchema:schema43.properties.rows.items.properties.source,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs16 = errors;
if(typeof data6 === "string"){
if(data6.length > 400){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/source",schemaPath:"#/properties/rows/items/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema43.properties.rows.items.properties.source,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(func0(data6) > 200){
const err18 = {instancePath:instancePath+"/rows/" + i0+"/source",schemaPath:"#/properties/rows/items/properties/source/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema43.properties.rows.items.properties.source,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data6.length < 2){
if(func0(data6) < 1){
const err19 = {instancePath:instancePath+"/rows/" + i0+"/source",schemaPath:"#/properties/rows/items/properties/source/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema43.properties.rows.items.properties.source,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
var valid3 = _errs15 === errors;
}
if(data1.booked !== undefined){
let data7 = data1.booked;
const _errs17 = errors;
if(typeof data7 !== "boolean"){
const err20 = {instancePath:instancePath+"/rows/" + i0+"/booked",schemaPath:"#/properties/rows/items/properties/booked/type",keyword:"type",params:{type: "boolean"},schema:schema43.properties.rows.items.properties.booked.type,parentSchema:schema43.properties.rows.items.properties.booked,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs18 = errors;
var valid3 = _errs17 === errors;
}
if(data1.follow_up !== undefined){
let data8 = data1.follow_up;
const _errs19 = errors;
if(typeof data8 !== "boolean"){
const err21 = {instancePath:instancePath+"/rows/" + i0+"/follow_up",schemaPath:"#/properties/rows/items/properties/follow_up/type",keyword:"type",params:{type: "boolean"},schema:schema43.properties.rows.items.properties.follow_up.type,parentSchema:schema43.properties.rows.items.properties.follow_up,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs20 = errors;
var valid3 = _errs19 === errors;
}
if(data1.details !== undefined){
let data9 = data1.details;
const _errs21 = errors;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err22 = {instancePath:instancePath+"/rows/" + i0+"/details",schemaPath:"#/properties/rows/items/properties/details/type",keyword:"type",params:{type: schema43.properties.rows.items.properties.details.type},schema:schema43.properties.rows.items.properties.details.type,parentSchema:schema43.properties.rows.items.properties.details,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs22 = errors;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
const _errs23 = errors;
}
var valid3 = _errs21 === errors;
}
}
else {
const err23 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema43.properties.rows.items.type,parentSchema:schema43.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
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
const err24 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema43.properties.rows.type,parentSchema:schema43.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema43.type,parentSchema:schema43,data};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate43.errors = vErrors;
return errors === 0;
}

export const input_crm_get_client = input_crm_delete_client;
export const input_crm_get_deal = input_crm_delete_deal;
export const input_crm_import_leads = input_crm_import_clients;
export const input_crm_import_prospects = input_crm_import_clients;
export const input_lead_factory_get_lead = input_lead_factory_delete_lead;
export const input_lead_factory_get_run = input_lead_factory_delete_run;
export const input_prospect_get = input_prospect_delete;
