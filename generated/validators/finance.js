// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_finance_create_invoice = validate0;
const schema0 = {"type":"object","required":["invoice_number","customer_name","currency","total_cents"],"properties":{"invoice_number":{"type":"string","maxLength":255,"minLength":1},"customer_name":{"type":"string","minLength":1},"customer_email":{"type":["string","null"],"format":"email"},"clientId":{"type":["string","null"]},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"status":{"type":"string","enum":["draft","sent","paid","void"],"default":"sent"},"total_cents":{"type":"integer","minimum":0,"maximum":9007199254740991},"issue_date":{"type":["string","null"],"format":"date"},"due_date":{"type":["string","null"],"format":"date"},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const func0 = Object.prototype.hasOwnProperty;
const func1 = require("ajv/dist/runtime/ucs2length").default;
const formats0 = formats.email;
const formats2 = formats.date;
const pattern0 = new RegExp("^[A-Za-z]{3}$", "u");

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.status === undefined){
data.status = "sent";
}
if(data.invoice_number === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "invoice_number"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.customer_name === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "customer_name"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.currency === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "currency"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.total_cents === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "total_cents"},schema:schema0.required,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func0.call(schema0.properties, key0))){
if(!(errors < most0)){
break;
}
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.invoice_number !== undefined){
let data0 = data.invoice_number;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 510){
const err5 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.invoice_number,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func1(data0) > 255){
const err6 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.invoice_number,data:data0};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data0.length < 2){
if(func1(data0) < 1){
const err7 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.invoice_number,data:data0};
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
const err8 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/type",keyword:"type",params:{type: "string"},schema:schema0.properties.invoice_number.type,parentSchema:schema0.properties.invoice_number,data:data0};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.customer_name !== undefined){
let data1 = data.customer_name;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length < 2){
if(func1(data1) < 1){
const err9 = {instancePath:instancePath+"/customer_name",schemaPath:"#/properties/customer_name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.customer_name,data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/customer_name",schemaPath:"#/properties/customer_name/type",keyword:"type",params:{type: "string"},schema:schema0.properties.customer_name.type,parentSchema:schema0.properties.customer_name,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.customer_email !== undefined){
let data2 = data.customer_email;
const _errs6 = errors;
if((typeof data2 !== "string") && (data2 !== null)){
const err11 = {instancePath:instancePath+"/customer_email",schemaPath:"#/properties/customer_email/type",keyword:"type",params:{type: schema0.properties.customer_email.type},schema:schema0.properties.customer_email.type,parentSchema:schema0.properties.customer_email,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err12 = {instancePath:instancePath+"/customer_email",schemaPath:"#/properties/customer_email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema0.properties.customer_email,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var valid0 = _errs6 === errors;
}
if(data.clientId !== undefined){
let data3 = data.clientId;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema0.properties.clientId.type},schema:schema0.properties.clientId.type,parentSchema:schema0.properties.clientId,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.currency !== undefined){
let data4 = data.currency;
const _errs10 = errors;
const _errs11 = errors;
if(typeof data4 === "string"){
if(true){
if(!pattern0.test(data4)){
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema0.properties.currency,data:data4};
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
const err15 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema0.properties.currency.type,parentSchema:schema0.properties.currency,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs10 === errors;
}
let data5 = data.status;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err16 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema0.properties.status.type,parentSchema:schema0.properties.status,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs13 = errors;
const vSchema0 = schema0.properties.status.enum;
if(!((((data5 === "draft") || (data5 === "sent")) || (data5 === "paid")) || (data5 === "void"))){
const err17 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema0.properties.status.enum},schema:schema0.properties.status.enum,parentSchema:schema0.properties.status,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs12 === errors;
if(data.total_cents !== undefined){
let data6 = data.total_cents;
const _errs14 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err18 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.total_cents.type,parentSchema:schema0.properties.total_cents,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs15 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err19 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema0.properties.total_cents,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err20 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema0.properties.total_cents,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid0 = _errs14 === errors;
}
if(data.issue_date !== undefined){
let data7 = data.issue_date;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err21 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/type",keyword:"type",params:{type: schema0.properties.issue_date.type},schema:schema0.properties.issue_date.type,parentSchema:schema0.properties.issue_date,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats2(data7))){
const err22 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema0.properties.issue_date,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
var valid0 = _errs16 === errors;
}
if(data.due_date !== undefined){
let data8 = data.due_date;
const _errs18 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err23 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/type",keyword:"type",params:{type: schema0.properties.due_date.type},schema:schema0.properties.due_date.type,parentSchema:schema0.properties.due_date,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs19 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats2(data8))){
const err24 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema0.properties.due_date,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
var valid0 = _errs18 === errors;
}
if(data.external_id !== undefined){
let data9 = data.external_id;
const _errs20 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err25 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema0.properties.external_id.type},schema:schema0.properties.external_id.type,parentSchema:schema0.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs21 = errors;
if(typeof data9 === "string"){
if(data9.length > 510){
const err26 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
else {
if(func1(data9) > 255){
const err27 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema0.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data9.length < 2){
if(func1(data9) < 1){
const err28 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema0.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
var valid0 = _errs20 === errors;
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_finance_export_invoices = validate1;
const schema1 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"total_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100}]},"total_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"total_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"issue_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"issue_date_from":{"type":"string","format":"date"},"issue_date_to":{"type":"string","format":"date"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string","enum":["draft","sent","paid","void","open","overdue"]},{"type":"array","items":{"type":"string","enum":["draft","sent","paid","void","open","overdue"]},"minItems":1,"maxItems":100}]},"search":{"type":"string"}},"additionalProperties":false},"amounts":{"type":"string","enum":["minor_unit","main_unit"],"default":"minor_unit"}},"additionalProperties":false};
const formats6 = formats["date-time"];

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema1.properties.format.type,parentSchema:schema1.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema1.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema1.properties.format.enum},schema:schema1.properties.format.enum,parentSchema:schema1.properties.format,data:data0};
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
if(!(func0.call(schema1.properties.where.properties, key1))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema1.properties.where,data:data1};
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
if(!(formats6(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema1.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.updated_since.type,parentSchema:schema1.properties.where.properties.updated_since,data:data2};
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
if(data1.clientId !== undefined){
let data3 = data1.clientId;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 !== "string"){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.clientId.anyOf[0].type,parentSchema:schema1.properties.where.properties.clientId.anyOf[0],data:data3};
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
const err7 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3.length < 1){
const err8 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.clientId.anyOf[1],data:data3};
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
const err9 = {instancePath:instancePath+"/where/clientId/" + i0,schemaPath:"#/properties/where/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.clientId.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.clientId.anyOf[1].items,data:data4};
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
const err10 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.clientId.anyOf[1].type,parentSchema:schema1.properties.where.properties.clientId.anyOf[1],data:data3};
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
const err11 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema1.properties.where.properties.clientId.anyOf[2].type,parentSchema:schema1.properties.where.properties.clientId.anyOf[2],data:data3};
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
const err12 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.clientId.anyOf,parentSchema:schema1.properties.where.properties.clientId,data:data3};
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
if(data1.currency !== undefined){
let data5 = data1.currency;
const _errs19 = errors;
const _errs20 = errors;
if(typeof data5 !== "string"){
let valid5 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs21 = errors;
if(typeof data5 !== "string"){
const err13 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.currency.anyOf[0].type,parentSchema:schema1.properties.where.properties.currency.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs22 = errors;
var _valid1 = _errs21 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs23 = errors;
const _errs24 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err14 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.currency.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data5.length < 1){
const err15 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.currency.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const _errs25 = errors;
if(typeof data6 !== "string"){
const err16 = {instancePath:instancePath+"/where/currency/" + i1,schemaPath:"#/properties/where/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.currency.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.currency.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs26 = errors;
var valid6 = _errs25 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err17 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.currency.anyOf[1].type,parentSchema:schema1.properties.where.properties.currency.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var _valid1 = _errs23 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
if(!valid5){
const err18 = {instancePath:instancePath+"/where/currency",schemaPath:"#/properties/where/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.currency.anyOf,parentSchema:schema1.properties.where.properties.currency,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
else {
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs19 === errors;
}
if(data1.total_cents !== undefined){
let data7 = data1.total_cents;
const _errs27 = errors;
const _errs28 = errors;
if(true){
let valid8 = false;
var _valid2 = false;
if(!(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7))))){
const _errs29 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err19 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.where.properties.total_cents.anyOf[0].type,parentSchema:schema1.properties.where.properties.total_cents.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs30 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err20 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.where.properties.total_cents.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7 < -9007199254740991 || isNaN(data7)){
const err21 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema1.properties.where.properties.total_cents.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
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
const err22 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7.length < 1){
const err23 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1],data:data7};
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
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err24 = {instancePath:instancePath+"/where/total_cents/" + i2,schemaPath:"#/properties/where/properties/total_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.where.properties.total_cents.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs34 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err25 = {instancePath:instancePath+"/where/total_cents/" + i2,schemaPath:"#/properties/where/properties/total_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data8 < -9007199254740991 || isNaN(data8)){
const err26 = {instancePath:instancePath+"/where/total_cents/" + i2,schemaPath:"#/properties/where/properties/total_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
var valid9 = _errs33 === errors;
if(!valid9){
valid10 = false;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.total_cents.anyOf[1].type,parentSchema:schema1.properties.where.properties.total_cents.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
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
const err28 = {instancePath:instancePath+"/where/total_cents",schemaPath:"#/properties/where/properties/total_cents/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.total_cents.anyOf,parentSchema:schema1.properties.where.properties.total_cents,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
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
if(data1.total_cents_from !== undefined){
let data9 = data1.total_cents_from;
const _errs35 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err29 = {instancePath:instancePath+"/where/total_cents_from",schemaPath:"#/properties/where/properties/total_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.where.properties.total_cents_from.type,parentSchema:schema1.properties.where.properties.total_cents_from,data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs36 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err30 = {instancePath:instancePath+"/where/total_cents_from",schemaPath:"#/properties/where/properties/total_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.where.properties.total_cents_from,data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data9 < -9007199254740991 || isNaN(data9)){
const err31 = {instancePath:instancePath+"/where/total_cents_from",schemaPath:"#/properties/where/properties/total_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema1.properties.where.properties.total_cents_from,data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
var valid1 = _errs35 === errors;
}
if(data1.total_cents_to !== undefined){
let data10 = data1.total_cents_to;
const _errs37 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err32 = {instancePath:instancePath+"/where/total_cents_to",schemaPath:"#/properties/where/properties/total_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.where.properties.total_cents_to.type,parentSchema:schema1.properties.where.properties.total_cents_to,data:data10};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs38 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err33 = {instancePath:instancePath+"/where/total_cents_to",schemaPath:"#/properties/where/properties/total_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.where.properties.total_cents_to,data:data10};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data10 < -9007199254740991 || isNaN(data10)){
const err34 = {instancePath:instancePath+"/where/total_cents_to",schemaPath:"#/properties/where/properties/total_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema1.properties.where.properties.total_cents_to,data:data10};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
var valid1 = _errs37 === errors;
}
if(data1.issue_date !== undefined){
let data11 = data1.issue_date;
const _errs39 = errors;
const _errs40 = errors;
if(data11 !== null){
let valid11 = false;
var _valid3 = false;
if(!(typeof data11 !== "string")){
const _errs41 = errors;
const _errs42 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats2(data11))){
const err35 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.issue_date.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.issue_date.anyOf[0].type,parentSchema:schema1.properties.where.properties.issue_date.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var _valid3 = _errs41 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(!(Array.isArray(data11)))){
const _errs43 = errors;
const _errs44 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err37 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.issue_date.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data11.length < 1){
const err38 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.issue_date.anyOf[1],data:data11};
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
const _errs45 = errors;
const _errs46 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
}
if(typeof data12 === "string"){
if(!(formats2(data12))){
const err39 = {instancePath:instancePath+"/where/issue_date/" + i3,schemaPath:"#/properties/where/properties/issue_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.issue_date.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/where/issue_date/" + i3,schemaPath:"#/properties/where/properties/issue_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.issue_date.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.issue_date.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid12 = _errs45 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err41 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.issue_date.anyOf[1].type,parentSchema:schema1.properties.where.properties.issue_date.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
var _valid3 = _errs43 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(data11 !== null)){
const _errs47 = errors;
if(data11 !== null){
const err42 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema1.properties.where.properties.issue_date.anyOf[2].type,parentSchema:schema1.properties.where.properties.issue_date.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
const _errs48 = errors;
var _valid3 = _errs47 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
}
}
}
if(!valid11){
const err43 = {instancePath:instancePath+"/where/issue_date",schemaPath:"#/properties/where/properties/issue_date/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.issue_date.anyOf,parentSchema:schema1.properties.where.properties.issue_date,data:data11};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
else {
errors = _errs40;
if(vErrors !== null){
if(_errs40){
vErrors.length = _errs40;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs39 === errors;
}
if(data1.issue_date_from !== undefined){
let data13 = data1.issue_date_from;
const _errs49 = errors;
const _errs50 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
}
if(typeof data13 === "string"){
if(!(formats2(data13))){
const err44 = {instancePath:instancePath+"/where/issue_date_from",schemaPath:"#/properties/where/properties/issue_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.issue_date_from,data:data13};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
else {
const err45 = {instancePath:instancePath+"/where/issue_date_from",schemaPath:"#/properties/where/properties/issue_date_from/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.issue_date_from.type,parentSchema:schema1.properties.where.properties.issue_date_from,data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid1 = _errs49 === errors;
}
if(data1.issue_date_to !== undefined){
let data14 = data1.issue_date_to;
const _errs51 = errors;
const _errs52 = errors;
if((typeof data14 == "number") && (isFinite(data14))){
}
if(typeof data14 === "string"){
if(!(formats2(data14))){
const err46 = {instancePath:instancePath+"/where/issue_date_to",schemaPath:"#/properties/where/properties/issue_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.issue_date_to,data:data14};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
else {
const err47 = {instancePath:instancePath+"/where/issue_date_to",schemaPath:"#/properties/where/properties/issue_date_to/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.issue_date_to.type,parentSchema:schema1.properties.where.properties.issue_date_to,data:data14};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid1 = _errs51 === errors;
}
if(data1.due_date !== undefined){
let data15 = data1.due_date;
const _errs53 = errors;
const _errs54 = errors;
if(data15 !== null){
let valid14 = false;
var _valid4 = false;
if(!(typeof data15 !== "string")){
const _errs55 = errors;
const _errs56 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
}
if(typeof data15 === "string"){
if(!(formats2(data15))){
const err48 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.due_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
else {
const err49 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.due_date.anyOf[0].type,parentSchema:schema1.properties.where.properties.due_date.anyOf[0],data:data15};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
var _valid4 = _errs55 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(!(Array.isArray(data15)))){
const _errs57 = errors;
const _errs58 = errors;
if(Array.isArray(data15)){
if(data15.length > 100){
const err50 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.due_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(data15.length < 1){
const err51 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.due_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
const most6 = errors + 5000;
if(data15.length <= 5100){
let valid16 = true;
const len4 = data15.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most6)){
break;
}
let data16 = data15[i4];
const _errs59 = errors;
const _errs60 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
}
if(typeof data16 === "string"){
if(!(formats2(data16))){
const err52 = {instancePath:instancePath+"/where/due_date/" + i4,schemaPath:"#/properties/where/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.due_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
else {
const err53 = {instancePath:instancePath+"/where/due_date/" + i4,schemaPath:"#/properties/where/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.due_date.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.due_date.anyOf[1].items,data:data16};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
var valid15 = _errs59 === errors;
if(!valid15){
valid16 = false;
}
}
}
}
else {
const err54 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.due_date.anyOf[1].type,parentSchema:schema1.properties.where.properties.due_date.anyOf[1],data:data15};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
var _valid4 = _errs57 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
var _valid4 = false;
if(!(data15 !== null)){
const _errs61 = errors;
if(data15 !== null){
const err55 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema1.properties.where.properties.due_date.anyOf[2].type,parentSchema:schema1.properties.where.properties.due_date.anyOf[2],data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const _errs62 = errors;
var _valid4 = _errs61 === errors;
}
valid14 = valid14 || _valid4;
if(!valid14){
}
}
}
if(!valid14){
const err56 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.due_date.anyOf,parentSchema:schema1.properties.where.properties.due_date,data:data15};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
else {
errors = _errs54;
if(vErrors !== null){
if(_errs54){
vErrors.length = _errs54;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs53 === errors;
}
if(data1.due_date_from !== undefined){
let data17 = data1.due_date_from;
const _errs63 = errors;
const _errs64 = errors;
if((typeof data17 == "number") && (isFinite(data17))){
}
if(typeof data17 === "string"){
if(!(formats2(data17))){
const err57 = {instancePath:instancePath+"/where/due_date_from",schemaPath:"#/properties/where/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.due_date_from,data:data17};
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
const err58 = {instancePath:instancePath+"/where/due_date_from",schemaPath:"#/properties/where/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.due_date_from.type,parentSchema:schema1.properties.where.properties.due_date_from,data:data17};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
var valid1 = _errs63 === errors;
}
if(data1.due_date_to !== undefined){
let data18 = data1.due_date_to;
const _errs65 = errors;
const _errs66 = errors;
if((typeof data18 == "number") && (isFinite(data18))){
}
if(typeof data18 === "string"){
if(!(formats2(data18))){
const err59 = {instancePath:instancePath+"/where/due_date_to",schemaPath:"#/properties/where/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema1.properties.where.properties.due_date_to,data:data18};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
else {
const err60 = {instancePath:instancePath+"/where/due_date_to",schemaPath:"#/properties/where/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.due_date_to.type,parentSchema:schema1.properties.where.properties.due_date_to,data:data18};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
var valid1 = _errs65 === errors;
}
if(data1.external_id !== undefined){
let data19 = data1.external_id;
const _errs67 = errors;
const _errs68 = errors;
if(typeof data19 !== "string"){
let valid17 = false;
var _valid5 = false;
if(!(typeof data19 !== "string")){
const _errs69 = errors;
if(typeof data19 !== "string"){
const err61 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema1.properties.where.properties.external_id.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs70 = errors;
var _valid5 = _errs69 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
var _valid5 = false;
if(!(!(Array.isArray(data19)))){
const _errs71 = errors;
const _errs72 = errors;
if(Array.isArray(data19)){
if(data19.length > 100){
const err62 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
if(data19.length < 1){
const err63 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
const most7 = errors + 5000;
if(data19.length <= 5100){
let valid19 = true;
const len5 = data19.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most7)){
break;
}
let data20 = data19[i5];
const _errs73 = errors;
if(typeof data20 !== "string"){
const err64 = {instancePath:instancePath+"/where/external_id/" + i5,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.external_id.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
const _errs74 = errors;
var valid18 = _errs73 === errors;
if(!valid18){
valid19 = false;
}
}
}
}
else {
const err65 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema1.properties.where.properties.external_id.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
var _valid5 = _errs71 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
var _valid5 = false;
if(!(data19 !== null)){
const _errs75 = errors;
if(data19 !== null){
const err66 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema1.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema1.properties.where.properties.external_id.anyOf[2],data:data19};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
const _errs76 = errors;
var _valid5 = _errs75 === errors;
}
valid17 = valid17 || _valid5;
if(!valid17){
}
}
}
if(!valid17){
const err67 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.external_id.anyOf,parentSchema:schema1.properties.where.properties.external_id,data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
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
if(data1.status !== undefined){
let data21 = data1.status;
const _errs77 = errors;
const _errs78 = errors;
if(true){
let valid20 = false;
var _valid6 = false;
if(!(typeof data21 !== "string")){
const _errs79 = errors;
if(typeof data21 !== "string"){
const err68 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.status.anyOf[0].type,parentSchema:schema1.properties.where.properties.status.anyOf[0],data:data21};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
const _errs80 = errors;
const vSchema1 = schema1.properties.where.properties.status.anyOf[0].enum;
if(!((((((data21 === "draft") || (data21 === "sent")) || (data21 === "paid")) || (data21 === "void")) || (data21 === "open")) || (data21 === "overdue"))){
const err69 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema1.properties.where.properties.status.anyOf[0].enum},schema:schema1.properties.where.properties.status.anyOf[0].enum,parentSchema:schema1.properties.where.properties.status.anyOf[0],data:data21};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var _valid6 = _errs79 === errors;
}
valid20 = valid20 || _valid6;
if(!valid20){
var _valid6 = false;
if(!(!(Array.isArray(data21)))){
const _errs81 = errors;
const _errs82 = errors;
if(Array.isArray(data21)){
if(data21.length > 100){
const err70 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema1.properties.where.properties.status.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
if(data21.length < 1){
const err71 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema1.properties.where.properties.status.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
const most8 = errors + 5000;
if(data21.length <= 5100){
let valid22 = true;
const len6 = data21.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most8)){
break;
}
let data22 = data21[i6];
const _errs83 = errors;
if(typeof data22 !== "string"){
const err72 = {instancePath:instancePath+"/where/status/" + i6,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema1.properties.where.properties.status.anyOf[1].items,data:data22};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
const _errs84 = errors;
const vSchema2 = schema1.properties.where.properties.status.anyOf[1].items.enum;
if(!((((((data22 === "draft") || (data22 === "sent")) || (data22 === "paid")) || (data22 === "void")) || (data22 === "open")) || (data22 === "overdue"))){
const err73 = {instancePath:instancePath+"/where/status/" + i6,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema1.properties.where.properties.status.anyOf[1].items.enum},schema:schema1.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema1.properties.where.properties.status.anyOf[1].items,data:data22};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid21 = _errs83 === errors;
if(!valid21){
valid22 = false;
}
}
}
}
else {
const err74 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema1.properties.where.properties.status.anyOf[1].type,parentSchema:schema1.properties.where.properties.status.anyOf[1],data:data21};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
var _valid6 = _errs81 === errors;
}
valid20 = valid20 || _valid6;
if(!valid20){
}
}
if(!valid20){
const err75 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema1.properties.where.properties.status.anyOf,parentSchema:schema1.properties.where.properties.status,data:data21};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
else {
errors = _errs78;
if(vErrors !== null){
if(_errs78){
vErrors.length = _errs78;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs77 === errors;
}
if(data1.search !== undefined){
let data23 = data1.search;
const _errs85 = errors;
if(typeof data23 !== "string"){
const err76 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema1.properties.where.properties.search.type,parentSchema:schema1.properties.where.properties.search,data:data23};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
const _errs86 = errors;
var valid1 = _errs85 === errors;
}
}
else {
const err77 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema1.properties.where.type,parentSchema:schema1.properties.where,data:data1};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var valid0 = _errs4 === errors;
}
let data24 = data.amounts;
const _errs87 = errors;
if(typeof data24 !== "string"){
const err78 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/type",keyword:"type",params:{type: "string"},schema:schema1.properties.amounts.type,parentSchema:schema1.properties.amounts,data:data24};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
const _errs88 = errors;
const vSchema3 = schema1.properties.amounts.enum;
if(!((data24 === "minor_unit") || (data24 === "main_unit"))){
const err79 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/enum",keyword:"enum",params:{allowedValues: schema1.properties.amounts.enum},schema:schema1.properties.amounts.enum,parentSchema:schema1.properties.amounts,data:data24};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid0 = _errs87 === errors;
}
else {
const err80 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_finance_export_payments = validate2;
const schema2 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"invoice_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"status":{"anyOf":[{"type":"string","enum":["recorded","void"]},{"type":"array","items":{"type":"string","enum":["recorded","void"]},"minItems":1,"maxItems":100}]},"payment_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100}]},"payment_date_from":{"type":"string","format":"date"},"payment_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"}},"additionalProperties":false},"amounts":{"type":"string","enum":["minor_unit","main_unit"],"default":"minor_unit"}},"additionalProperties":false};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema2.properties.format.type,parentSchema:schema2.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema2.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema2.properties.format.enum},schema:schema2.properties.format.enum,parentSchema:schema2.properties.format,data:data0};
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
if(!((((((((key1 === "updated_since") || (key1 === "invoice_id")) || (key1 === "status")) || (key1 === "payment_date")) || (key1 === "payment_date_from")) || (key1 === "payment_date_to")) || (key1 === "external_id")) || (key1 === "search"))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.where,data:data1};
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
if(!(formats6(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema2.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.updated_since.type,parentSchema:schema2.properties.where.properties.updated_since,data:data2};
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
if(data1.invoice_id !== undefined){
let data3 = data1.invoice_id;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 !== "string"){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/where/invoice_id",schemaPath:"#/properties/where/properties/invoice_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.invoice_id.anyOf[0].type,parentSchema:schema2.properties.where.properties.invoice_id.anyOf[0],data:data3};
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
const err7 = {instancePath:instancePath+"/where/invoice_id",schemaPath:"#/properties/where/properties/invoice_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.where.properties.invoice_id.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3.length < 1){
const err8 = {instancePath:instancePath+"/where/invoice_id",schemaPath:"#/properties/where/properties/invoice_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.where.properties.invoice_id.anyOf[1],data:data3};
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
const err9 = {instancePath:instancePath+"/where/invoice_id/" + i0,schemaPath:"#/properties/where/properties/invoice_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.invoice_id.anyOf[1].items.type,parentSchema:schema2.properties.where.properties.invoice_id.anyOf[1].items,data:data4};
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
const err10 = {instancePath:instancePath+"/where/invoice_id",schemaPath:"#/properties/where/properties/invoice_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.where.properties.invoice_id.anyOf[1].type,parentSchema:schema2.properties.where.properties.invoice_id.anyOf[1],data:data3};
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
}
}
if(!valid2){
const err11 = {instancePath:instancePath+"/where/invoice_id",schemaPath:"#/properties/where/properties/invoice_id/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.where.properties.invoice_id.anyOf,parentSchema:schema2.properties.where.properties.invoice_id,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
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
if(data1.status !== undefined){
let data5 = data1.status;
const _errs17 = errors;
const _errs18 = errors;
if(true){
let valid5 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs19 = errors;
if(typeof data5 !== "string"){
const err12 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.status.anyOf[0].type,parentSchema:schema2.properties.where.properties.status.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs20 = errors;
const vSchema1 = schema2.properties.where.properties.status.anyOf[0].enum;
if(!((data5 === "recorded") || (data5 === "void"))){
const err13 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema2.properties.where.properties.status.anyOf[0].enum},schema:schema2.properties.where.properties.status.anyOf[0].enum,parentSchema:schema2.properties.where.properties.status.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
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
const err14 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.where.properties.status.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data5.length < 1){
const err15 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.where.properties.status.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const err16 = {instancePath:instancePath+"/where/status/" + i1,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema2.properties.where.properties.status.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs24 = errors;
const vSchema2 = schema2.properties.where.properties.status.anyOf[1].items.enum;
if(!((data6 === "recorded") || (data6 === "void"))){
const err17 = {instancePath:instancePath+"/where/status/" + i1,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema2.properties.where.properties.status.anyOf[1].items.enum},schema:schema2.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema2.properties.where.properties.status.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid6 = _errs23 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err18 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.where.properties.status.anyOf[1].type,parentSchema:schema2.properties.where.properties.status.anyOf[1],data:data5};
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
}
}
if(!valid5){
const err19 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.where.properties.status.anyOf,parentSchema:schema2.properties.where.properties.status,data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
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
if(data1.payment_date !== undefined){
let data7 = data1.payment_date;
const _errs25 = errors;
const _errs26 = errors;
if(true){
let valid8 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs27 = errors;
const _errs28 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats2(data7))){
const err20 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema2.properties.where.properties.payment_date.anyOf[0],data:data7};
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
const err21 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.payment_date.anyOf[0].type,parentSchema:schema2.properties.where.properties.payment_date.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var _valid2 = _errs27 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs29 = errors;
const _errs30 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err22 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.where.properties.payment_date.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7.length < 1){
const err23 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.where.properties.payment_date.anyOf[1],data:data7};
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
const _errs31 = errors;
const _errs32 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats2(data8))){
const err24 = {instancePath:instancePath+"/where/payment_date/" + i2,schemaPath:"#/properties/where/properties/payment_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema2.properties.where.properties.payment_date.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/where/payment_date/" + i2,schemaPath:"#/properties/where/properties/payment_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.payment_date.anyOf[1].items.type,parentSchema:schema2.properties.where.properties.payment_date.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid9 = _errs31 === errors;
if(!valid9){
valid10 = false;
}
}
}
}
else {
const err26 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.where.properties.payment_date.anyOf[1].type,parentSchema:schema2.properties.where.properties.payment_date.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var _valid2 = _errs29 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
}
}
if(!valid8){
const err27 = {instancePath:instancePath+"/where/payment_date",schemaPath:"#/properties/where/properties/payment_date/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.where.properties.payment_date.anyOf,parentSchema:schema2.properties.where.properties.payment_date,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
else {
errors = _errs26;
if(vErrors !== null){
if(_errs26){
vErrors.length = _errs26;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs25 === errors;
}
if(data1.payment_date_from !== undefined){
let data9 = data1.payment_date_from;
const _errs33 = errors;
const _errs34 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats2(data9))){
const err28 = {instancePath:instancePath+"/where/payment_date_from",schemaPath:"#/properties/where/properties/payment_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema2.properties.where.properties.payment_date_from,data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/where/payment_date_from",schemaPath:"#/properties/where/properties/payment_date_from/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.payment_date_from.type,parentSchema:schema2.properties.where.properties.payment_date_from,data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid1 = _errs33 === errors;
}
if(data1.payment_date_to !== undefined){
let data10 = data1.payment_date_to;
const _errs35 = errors;
const _errs36 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats2(data10))){
const err30 = {instancePath:instancePath+"/where/payment_date_to",schemaPath:"#/properties/where/properties/payment_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema2.properties.where.properties.payment_date_to,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/where/payment_date_to",schemaPath:"#/properties/where/properties/payment_date_to/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.payment_date_to.type,parentSchema:schema2.properties.where.properties.payment_date_to,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid1 = _errs35 === errors;
}
if(data1.external_id !== undefined){
let data11 = data1.external_id;
const _errs37 = errors;
const _errs38 = errors;
if(typeof data11 !== "string"){
let valid11 = false;
var _valid3 = false;
if(!(typeof data11 !== "string")){
const _errs39 = errors;
if(typeof data11 !== "string"){
const err32 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema2.properties.where.properties.external_id.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs40 = errors;
var _valid3 = _errs39 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(!(Array.isArray(data11)))){
const _errs41 = errors;
const _errs42 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err33 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.where.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data11.length < 1){
const err34 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.where.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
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
const _errs43 = errors;
if(typeof data12 !== "string"){
const err35 = {instancePath:instancePath+"/where/external_id/" + i3,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema2.properties.where.properties.external_id.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
const _errs44 = errors;
var valid12 = _errs43 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err36 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema2.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema2.properties.where.properties.external_id.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var _valid3 = _errs41 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(data11 !== null)){
const _errs45 = errors;
if(data11 !== null){
const err37 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema2.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema2.properties.where.properties.external_id.anyOf[2],data:data11};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const _errs46 = errors;
var _valid3 = _errs45 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
}
}
}
if(!valid11){
const err38 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.where.properties.external_id.anyOf,parentSchema:schema2.properties.where.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
else {
errors = _errs38;
if(vErrors !== null){
if(_errs38){
vErrors.length = _errs38;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs37 === errors;
}
if(data1.search !== undefined){
let data13 = data1.search;
const _errs47 = errors;
if(typeof data13 !== "string"){
const err39 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema2.properties.where.properties.search.type,parentSchema:schema2.properties.where.properties.search,data:data13};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs48 = errors;
var valid1 = _errs47 === errors;
}
}
else {
const err40 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema2.properties.where.type,parentSchema:schema2.properties.where,data:data1};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid0 = _errs4 === errors;
}
let data14 = data.amounts;
const _errs49 = errors;
if(typeof data14 !== "string"){
const err41 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/type",keyword:"type",params:{type: "string"},schema:schema2.properties.amounts.type,parentSchema:schema2.properties.amounts,data:data14};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs50 = errors;
const vSchema3 = schema2.properties.amounts.enum;
if(!((data14 === "minor_unit") || (data14 === "main_unit"))){
const err42 = {instancePath:instancePath+"/amounts",schemaPath:"#/properties/amounts/enum",keyword:"enum",params:{allowedValues: schema2.properties.amounts.enum},schema:schema2.properties.amounts.enum,parentSchema:schema2.properties.amounts,data:data14};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid0 = _errs49 === errors;
}
else {
const err43 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_finance_get_invoice = validate3;
const schema3 = {"type":"object","required":["invoice_id"],"properties":{"invoice_id":{"type":"string"}},"additionalProperties":false};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invoice_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "invoice_id"},schema:schema3.required,parentSchema:schema3,data};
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
if(!(key0 === "invoice_id")){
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
if(data.invoice_id !== undefined){
let data0 = data.invoice_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/type",keyword:"type",params:{type: "string"},schema:schema3.properties.invoice_id.type,parentSchema:schema3.properties.invoice_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

export const input_finance_get_payment = validate4;
const schema4 = {"type":"object","required":["payment_id"],"properties":{"payment_id":{"type":"string"}},"additionalProperties":false};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.payment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "payment_id"},schema:schema4.required,parentSchema:schema4,data};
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
if(!(key0 === "payment_id")){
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
if(data.payment_id !== undefined){
let data0 = data.payment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/payment_id",schemaPath:"#/properties/payment_id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.payment_id.type,parentSchema:schema4.properties.payment_id,data:data0};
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

export const input_finance_import_invoices = validate5;
const schema5 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"dry_run":{"type":"boolean","default":false},"skip_invalid":{"type":"boolean","default":false}},"additionalProperties":false};
const formats34 = formats.uuid;

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const most0 = errors + 5000;
for(const key0 in data){
if(!((((((((key0 === "artifact_id") || (key0 === "map")) || (key0 === "locale")) || (key0 === "currency")) || (key0 === "sheet")) || (key0 === "overwrite")) || (key0 === "dry_run")) || (key0 === "skip_invalid"))){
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
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats34(data0))){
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
if(data.map !== undefined){
let data1 = data.map;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(Object.keys(data1).length > 1000){
const err4 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema5.properties.map,data:data1};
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
const err5 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema5.properties.map.additionalProperties,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func1(data2) > 300){
const err6 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema5.properties.map.additionalProperties,data:data2};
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
const err7 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema5.properties.map.additionalProperties.type,parentSchema:schema5.properties.map.additionalProperties,data:data2};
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
const err8 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema5.properties.map.type,parentSchema:schema5.properties.map,data:data1};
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
const err9 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema5.properties.locale,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func1(data3) > 40){
const err10 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema5.properties.locale,data:data3};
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
if(func1(data3) < 1){
const err11 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema5.properties.locale,data:data3};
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
const err12 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema5.properties.locale.type,parentSchema:schema5.properties.locale,data:data3};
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
const err13 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema5.properties.currency,data:data4};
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
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema5.properties.currency.type,parentSchema:schema5.properties.currency,data:data4};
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
const err15 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema5.properties.sheet,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
if(func1(data5) > 100){
const err16 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema5.properties.sheet,data:data5};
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
const err17 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema5.properties.sheet.type,parentSchema:schema5.properties.sheet,data:data5};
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
const err18 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema5.properties.overwrite.type,parentSchema:schema5.properties.overwrite,data:data6};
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
const err19 = {instancePath:instancePath+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type: "boolean"},schema:schema5.properties.dry_run.type,parentSchema:schema5.properties.dry_run,data:data7};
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
const err20 = {instancePath:instancePath+"/skip_invalid",schemaPath:"#/properties/skip_invalid/type",keyword:"type",params:{type: "boolean"},schema:schema5.properties.skip_invalid.type,parentSchema:schema5.properties.skip_invalid,data:data8};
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
const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}

export const input_finance_list_invoices = validate6;
const schema6 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"total_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100}]},"total_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"total_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"issue_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"issue_date_from":{"type":"string","format":"date"},"issue_date_to":{"type":"string","format":"date"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","total_cents","-total_cents","issue_date","-issue_date","due_date","-due_date"]},"limit":{"type":"integer","minimum":1,"maximum":9007199254740991},"fields":{"type":"array","items":{"type":"string","enum":["id","invoice_number","customer_name","customer_email","clientId","currency","status","total_cents","paid_cents","outstanding_cents","issue_date","due_date","first_settled_at","last_sent_at","external_id","created_at","updated_at"]},"minItems":1},"cursor":{"type":"string"}},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(func0.call(schema6.properties, key0))){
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
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats6(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema6.properties.updated_since.type,parentSchema:schema6.properties.updated_since,data:data0};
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
if(data.clientId !== undefined){
let data1 = data.clientId;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.clientId.anyOf[0].type,parentSchema:schema6.properties.clientId.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.clientId.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.clientId.anyOf[1],data:data1};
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
const err6 = {instancePath:instancePath+"/clientId/" + i0,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.clientId.anyOf[1].items.type,parentSchema:schema6.properties.clientId.anyOf[1].items,data:data2};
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
const err7 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.clientId.anyOf[1].type,parentSchema:schema6.properties.clientId.anyOf[1],data:data1};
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
const err8 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema6.properties.clientId.anyOf[2].type,parentSchema:schema6.properties.clientId.anyOf[2],data:data1};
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
const err9 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.clientId.anyOf,parentSchema:schema6.properties.clientId,data:data1};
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
if(data.currency !== undefined){
let data3 = data.currency;
const _errs14 = errors;
const _errs15 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs16 = errors;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.currency.anyOf[0].type,parentSchema:schema6.properties.currency.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs17 = errors;
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs18 = errors;
const _errs19 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err11 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.length < 1){
const err12 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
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
const _errs20 = errors;
if(typeof data4 !== "string"){
const err13 = {instancePath:instancePath+"/currency/" + i1,schemaPath:"#/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.currency.anyOf[1].items.type,parentSchema:schema6.properties.currency.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs21 = errors;
var valid5 = _errs20 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.currency.anyOf[1].type,parentSchema:schema6.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid1 = _errs18 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
if(!valid4){
const err15 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.currency.anyOf,parentSchema:schema6.properties.currency,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
errors = _errs15;
if(vErrors !== null){
if(_errs15){
vErrors.length = _errs15;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs14 === errors;
}
if(data.total_cents !== undefined){
let data5 = data.total_cents;
const _errs22 = errors;
const _errs23 = errors;
if(true){
let valid7 = false;
var _valid2 = false;
if(!(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5))))){
const _errs24 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.total_cents.anyOf[0].type,parentSchema:schema6.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs25 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err17 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5 < -9007199254740991 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema6.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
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
const err19 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.total_cents.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.total_cents.anyOf[1],data:data5};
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
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err21 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.total_cents.anyOf[1].items.type,parentSchema:schema6.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs29 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err22 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data6 < -9007199254740991 || isNaN(data6)){
const err23 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema6.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid8 = _errs28 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err24 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.total_cents.anyOf[1].type,parentSchema:schema6.properties.total_cents.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
const err25 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.total_cents.anyOf,parentSchema:schema6.properties.total_cents,data:data5};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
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
if(data.total_cents_from !== undefined){
let data7 = data.total_cents_from;
const _errs30 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err26 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.total_cents_from.type,parentSchema:schema6.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs31 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err27 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data7 < -9007199254740991 || isNaN(data7)){
const err28 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema6.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid0 = _errs30 === errors;
}
if(data.total_cents_to !== undefined){
let data8 = data.total_cents_to;
const _errs32 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err29 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.total_cents_to.type,parentSchema:schema6.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs33 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err30 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data8 < -9007199254740991 || isNaN(data8)){
const err31 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema6.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
var valid0 = _errs32 === errors;
}
if(data.issue_date !== undefined){
let data9 = data.issue_date;
const _errs34 = errors;
const _errs35 = errors;
if(data9 !== null){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs36 = errors;
const _errs37 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats2(data9))){
const err32 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.issue_date.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.issue_date.anyOf[0].type,parentSchema:schema6.properties.issue_date.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var _valid3 = _errs36 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs38 = errors;
const _errs39 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err34 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.issue_date.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data9.length < 1){
const err35 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.issue_date.anyOf[1],data:data9};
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
const _errs40 = errors;
const _errs41 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats2(data10))){
const err36 = {instancePath:instancePath+"/issue_date/" + i3,schemaPath:"#/properties/issue_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.issue_date.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/issue_date/" + i3,schemaPath:"#/properties/issue_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.issue_date.anyOf[1].items.type,parentSchema:schema6.properties.issue_date.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var valid11 = _errs40 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err38 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.issue_date.anyOf[1].type,parentSchema:schema6.properties.issue_date.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var _valid3 = _errs38 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs42 = errors;
if(data9 !== null){
const err39 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema6.properties.issue_date.anyOf[2].type,parentSchema:schema6.properties.issue_date.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs43 = errors;
var _valid3 = _errs42 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err40 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.issue_date.anyOf,parentSchema:schema6.properties.issue_date,data:data9};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
else {
errors = _errs35;
if(vErrors !== null){
if(_errs35){
vErrors.length = _errs35;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs34 === errors;
}
if(data.issue_date_from !== undefined){
let data11 = data.issue_date_from;
const _errs44 = errors;
const _errs45 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats2(data11))){
const err41 = {instancePath:instancePath+"/issue_date_from",schemaPath:"#/properties/issue_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.issue_date_from,data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/issue_date_from",schemaPath:"#/properties/issue_date_from/type",keyword:"type",params:{type: "string"},schema:schema6.properties.issue_date_from.type,parentSchema:schema6.properties.issue_date_from,data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid0 = _errs44 === errors;
}
if(data.issue_date_to !== undefined){
let data12 = data.issue_date_to;
const _errs46 = errors;
const _errs47 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
}
if(typeof data12 === "string"){
if(!(formats2(data12))){
const err43 = {instancePath:instancePath+"/issue_date_to",schemaPath:"#/properties/issue_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.issue_date_to,data:data12};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/issue_date_to",schemaPath:"#/properties/issue_date_to/type",keyword:"type",params:{type: "string"},schema:schema6.properties.issue_date_to.type,parentSchema:schema6.properties.issue_date_to,data:data12};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid0 = _errs46 === errors;
}
if(data.due_date !== undefined){
let data13 = data.due_date;
const _errs48 = errors;
const _errs49 = errors;
if(data13 !== null){
let valid13 = false;
var _valid4 = false;
if(!(typeof data13 !== "string")){
const _errs50 = errors;
const _errs51 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
}
if(typeof data13 === "string"){
if(!(formats2(data13))){
const err45 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.due_date.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.due_date.anyOf[0].type,parentSchema:schema6.properties.due_date.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var _valid4 = _errs50 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data13)))){
const _errs52 = errors;
const _errs53 = errors;
if(Array.isArray(data13)){
if(data13.length > 100){
const err47 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data13.length < 1){
const err48 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const most5 = errors + 5000;
if(data13.length <= 5100){
let valid15 = true;
const len4 = data13.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data14 = data13[i4];
const _errs54 = errors;
const _errs55 = errors;
if((typeof data14 == "number") && (isFinite(data14))){
}
if(typeof data14 === "string"){
if(!(formats2(data14))){
const err49 = {instancePath:instancePath+"/due_date/" + i4,schemaPath:"#/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.due_date.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/due_date/" + i4,schemaPath:"#/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.due_date.anyOf[1].items.type,parentSchema:schema6.properties.due_date.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
var valid14 = _errs54 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err51 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.due_date.anyOf[1].type,parentSchema:schema6.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var _valid4 = _errs52 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data13 !== null)){
const _errs56 = errors;
if(data13 !== null){
const err52 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema6.properties.due_date.anyOf[2].type,parentSchema:schema6.properties.due_date.anyOf[2],data:data13};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs57 = errors;
var _valid4 = _errs56 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err53 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.due_date.anyOf,parentSchema:schema6.properties.due_date,data:data13};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
errors = _errs49;
if(vErrors !== null){
if(_errs49){
vErrors.length = _errs49;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs48 === errors;
}
if(data.due_date_from !== undefined){
let data15 = data.due_date_from;
const _errs58 = errors;
const _errs59 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
}
if(typeof data15 === "string"){
if(!(formats2(data15))){
const err54 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.due_date_from,data:data15};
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
const err55 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema6.properties.due_date_from.type,parentSchema:schema6.properties.due_date_from,data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid0 = _errs58 === errors;
}
if(data.due_date_to !== undefined){
let data16 = data.due_date_to;
const _errs60 = errors;
const _errs61 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
}
if(typeof data16 === "string"){
if(!(formats2(data16))){
const err56 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema6.properties.due_date_to,data:data16};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
else {
const err57 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema6.properties.due_date_to.type,parentSchema:schema6.properties.due_date_to,data:data16};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
var valid0 = _errs60 === errors;
}
if(data.external_id !== undefined){
let data17 = data.external_id;
const _errs62 = errors;
const _errs63 = errors;
if(typeof data17 !== "string"){
let valid16 = false;
var _valid5 = false;
if(!(typeof data17 !== "string")){
const _errs64 = errors;
if(typeof data17 !== "string"){
const err58 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.external_id.anyOf[0].type,parentSchema:schema6.properties.external_id.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
const _errs65 = errors;
var _valid5 = _errs64 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(!(Array.isArray(data17)))){
const _errs66 = errors;
const _errs67 = errors;
if(Array.isArray(data17)){
if(data17.length > 100){
const err59 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data17.length < 1){
const err60 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
const most6 = errors + 5000;
if(data17.length <= 5100){
let valid18 = true;
const len5 = data17.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data18 = data17[i5];
const _errs68 = errors;
if(typeof data18 !== "string"){
const err61 = {instancePath:instancePath+"/external_id/" + i5,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.external_id.anyOf[1].items.type,parentSchema:schema6.properties.external_id.anyOf[1].items,data:data18};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs69 = errors;
var valid17 = _errs68 === errors;
if(!valid17){
valid18 = false;
}
}
}
}
else {
const err62 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.external_id.anyOf[1].type,parentSchema:schema6.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var _valid5 = _errs66 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(data17 !== null)){
const _errs70 = errors;
if(data17 !== null){
const err63 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema6.properties.external_id.anyOf[2].type,parentSchema:schema6.properties.external_id.anyOf[2],data:data17};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
const _errs71 = errors;
var _valid5 = _errs70 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
}
}
}
if(!valid16){
const err64 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.external_id.anyOf,parentSchema:schema6.properties.external_id,data:data17};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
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
if(data.status !== undefined){
let data19 = data.status;
const _errs72 = errors;
const _errs73 = errors;
if(typeof data19 !== "string"){
let valid19 = false;
var _valid6 = false;
if(!(typeof data19 !== "string")){
const _errs74 = errors;
if(typeof data19 !== "string"){
const err65 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema6.properties.status.anyOf[0].type,parentSchema:schema6.properties.status.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
const _errs75 = errors;
var _valid6 = _errs74 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(!(Array.isArray(data19)))){
const _errs76 = errors;
const _errs77 = errors;
if(Array.isArray(data19)){
if(data19.length > 100){
const err66 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema6.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(data19.length < 1){
const err67 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
const most7 = errors + 5000;
if(data19.length <= 5100){
let valid21 = true;
const len6 = data19.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most7)){
break;
}
let data20 = data19[i6];
const _errs78 = errors;
if(typeof data20 !== "string"){
const err68 = {instancePath:instancePath+"/status/" + i6,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.status.anyOf[1].items.type,parentSchema:schema6.properties.status.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
const _errs79 = errors;
var valid20 = _errs78 === errors;
if(!valid20){
valid21 = false;
}
}
}
}
else {
const err69 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema6.properties.status.anyOf[1].type,parentSchema:schema6.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
var _valid6 = _errs76 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
}
}
if(!valid19){
const err70 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema6.properties.status.anyOf,parentSchema:schema6.properties.status,data:data19};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
else {
errors = _errs73;
if(vErrors !== null){
if(_errs73){
vErrors.length = _errs73;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs72 === errors;
}
if(data.search !== undefined){
let data21 = data.search;
const _errs80 = errors;
if(typeof data21 !== "string"){
const err71 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema6.properties.search.type,parentSchema:schema6.properties.search,data:data21};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
const _errs81 = errors;
var valid0 = _errs80 === errors;
}
if(data.order !== undefined){
let data22 = data.order;
const _errs82 = errors;
if(typeof data22 !== "string"){
const err72 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema6.properties.order.type,parentSchema:schema6.properties.order,data:data22};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
const _errs83 = errors;
const vSchema0 = schema6.properties.order.enum;
if(!((((((((((data22 === "created_at") || (data22 === "-created_at")) || (data22 === "updated_at")) || (data22 === "-updated_at")) || (data22 === "total_cents")) || (data22 === "-total_cents")) || (data22 === "issue_date")) || (data22 === "-issue_date")) || (data22 === "due_date")) || (data22 === "-due_date"))){
const err73 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema6.properties.order.enum},schema:schema6.properties.order.enum,parentSchema:schema6.properties.order,data:data22};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
var valid0 = _errs82 === errors;
}
if(data.limit !== undefined){
let data23 = data.limit;
const _errs84 = errors;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err74 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.limit.type,parentSchema:schema6.properties.limit,data:data23};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
const _errs85 = errors;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 9007199254740991 || isNaN(data23)){
const err75 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.limit,data:data23};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
if(data23 < 1 || isNaN(data23)){
const err76 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema6.properties.limit,data:data23};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
var valid0 = _errs84 === errors;
}
if(data.fields !== undefined){
let data24 = data.fields;
const _errs86 = errors;
const _errs87 = errors;
if(Array.isArray(data24)){
if(data24.length < 1){
const err77 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.fields,data:data24};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
const most8 = errors + 5000;
if(true){
let valid23 = true;
const len7 = data24.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most8)){
break;
}
let data25 = data24[i7];
const _errs88 = errors;
if(typeof data25 !== "string"){
const err78 = {instancePath:instancePath+"/fields/" + i7,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema6.properties.fields.items.type,parentSchema:schema6.properties.fields.items,data:data25};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
const _errs89 = errors;
const vSchema1 = schema6.properties.fields.items.enum;
if(!(((((((((((((((((data25 === "id") || (data25 === "invoice_number")) || (data25 === "customer_name")) || (data25 === "customer_email")) || (data25 === "clientId")) || (data25 === "currency")) || (data25 === "status")) || (data25 === "total_cents")) || (data25 === "paid_cents")) || (data25 === "outstanding_cents")) || (data25 === "issue_date")) || (data25 === "due_date")) || (data25 === "first_settled_at")) || (data25 === "last_sent_at")) || (data25 === "external_id")) || (data25 === "created_at")) || (data25 === "updated_at"))){
const err79 = {instancePath:instancePath+"/fields/" + i7,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema6.properties.fields.items.enum},schema:schema6.properties.fields.items.enum,parentSchema:schema6.properties.fields.items,data:data25};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid22 = _errs88 === errors;
if(!valid22){
valid23 = false;
}
}
}
}
else {
const err80 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema6.properties.fields.type,parentSchema:schema6.properties.fields,data:data24};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid0 = _errs86 === errors;
}
if(data.cursor !== undefined){
let data26 = data.cursor;
const _errs90 = errors;
if(typeof data26 !== "string"){
const err81 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema6.properties.cursor.type,parentSchema:schema6.properties.cursor,data:data26};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
const _errs91 = errors;
var valid0 = _errs90 === errors;
}
}
else {
const err82 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

export const input_finance_list_payments = validate7;
const schema7 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"invoice_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"status":{"anyOf":[{"type":"string","enum":["recorded","void"]},{"type":"array","items":{"type":"string","enum":["recorded","void"]},"minItems":1,"maxItems":100}]},"payment_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100}]},"payment_date_from":{"type":"string","format":"date"},"payment_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","payment_date","-payment_date"]},"fields":{"type":"array","items":{"type":"string","enum":["id","invoice_id","amount_cents","currency","status","payment_date","reference","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func0.call(schema7.properties, key0))){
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
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats6(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema7.properties.updated_since.type,parentSchema:schema7.properties.updated_since,data:data0};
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
if(data.invoice_id !== undefined){
let data1 = data.invoice_id;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.invoice_id.anyOf[0].type,parentSchema:schema7.properties.invoice_id.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.invoice_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.invoice_id.anyOf[1],data:data1};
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
const err6 = {instancePath:instancePath+"/invoice_id/" + i0,schemaPath:"#/properties/invoice_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.invoice_id.anyOf[1].items.type,parentSchema:schema7.properties.invoice_id.anyOf[1].items,data:data2};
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
const err7 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.invoice_id.anyOf[1].type,parentSchema:schema7.properties.invoice_id.anyOf[1],data:data1};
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
}
}
if(!valid1){
const err8 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.invoice_id.anyOf,parentSchema:schema7.properties.invoice_id,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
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
if(data.status !== undefined){
let data3 = data.status;
const _errs12 = errors;
const _errs13 = errors;
if(true){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.status.anyOf[0].type,parentSchema:schema7.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs15 = errors;
const vSchema0 = schema7.properties.status.anyOf[0].enum;
if(!((data3 === "recorded") || (data3 === "void"))){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema7.properties.status.anyOf[0].enum},schema:schema7.properties.status.anyOf[0].enum,parentSchema:schema7.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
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
const err11 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.length < 1){
const err12 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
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
const err13 = {instancePath:instancePath+"/status/" + i1,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.status.anyOf[1].items.type,parentSchema:schema7.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs19 = errors;
const vSchema1 = schema7.properties.status.anyOf[1].items.enum;
if(!((data4 === "recorded") || (data4 === "void"))){
const err14 = {instancePath:instancePath+"/status/" + i1,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema7.properties.status.anyOf[1].items.enum},schema:schema7.properties.status.anyOf[1].items.enum,parentSchema:schema7.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.status.anyOf[1].type,parentSchema:schema7.properties.status.anyOf[1],data:data3};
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
}
}
if(!valid4){
const err16 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.status.anyOf,parentSchema:schema7.properties.status,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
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
if(data.payment_date !== undefined){
let data5 = data.payment_date;
const _errs20 = errors;
const _errs21 = errors;
if(true){
let valid7 = false;
var _valid2 = false;
if(!(typeof data5 !== "string")){
const _errs22 = errors;
const _errs23 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats2(data5))){
const err17 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.payment_date.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.payment_date.anyOf[0].type,parentSchema:schema7.properties.payment_date.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid2 = _errs22 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data5)))){
const _errs24 = errors;
const _errs25 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err19 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.payment_date.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.payment_date.anyOf[1],data:data5};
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
const _errs26 = errors;
const _errs27 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats2(data6))){
const err21 = {instancePath:instancePath+"/payment_date/" + i2,schemaPath:"#/properties/payment_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.payment_date.anyOf[1].items,data:data6};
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
const err22 = {instancePath:instancePath+"/payment_date/" + i2,schemaPath:"#/properties/payment_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.payment_date.anyOf[1].items.type,parentSchema:schema7.properties.payment_date.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid8 = _errs26 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.payment_date.anyOf[1].type,parentSchema:schema7.properties.payment_date.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var _valid2 = _errs24 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
if(!valid7){
const err24 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.payment_date.anyOf,parentSchema:schema7.properties.payment_date,data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
else {
errors = _errs21;
if(vErrors !== null){
if(_errs21){
vErrors.length = _errs21;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs20 === errors;
}
if(data.payment_date_from !== undefined){
let data7 = data.payment_date_from;
const _errs28 = errors;
const _errs29 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats2(data7))){
const err25 = {instancePath:instancePath+"/payment_date_from",schemaPath:"#/properties/payment_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.payment_date_from,data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/payment_date_from",schemaPath:"#/properties/payment_date_from/type",keyword:"type",params:{type: "string"},schema:schema7.properties.payment_date_from.type,parentSchema:schema7.properties.payment_date_from,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid0 = _errs28 === errors;
}
if(data.payment_date_to !== undefined){
let data8 = data.payment_date_to;
const _errs30 = errors;
const _errs31 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats2(data8))){
const err27 = {instancePath:instancePath+"/payment_date_to",schemaPath:"#/properties/payment_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema7.properties.payment_date_to,data:data8};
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
const err28 = {instancePath:instancePath+"/payment_date_to",schemaPath:"#/properties/payment_date_to/type",keyword:"type",params:{type: "string"},schema:schema7.properties.payment_date_to.type,parentSchema:schema7.properties.payment_date_to,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid0 = _errs30 === errors;
}
if(data.external_id !== undefined){
let data9 = data.external_id;
const _errs32 = errors;
const _errs33 = errors;
if(typeof data9 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs34 = errors;
if(typeof data9 !== "string"){
const err29 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema7.properties.external_id.anyOf[0].type,parentSchema:schema7.properties.external_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs35 = errors;
var _valid3 = _errs34 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs36 = errors;
const _errs37 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err30 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data9.length < 1){
const err31 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.external_id.anyOf[1],data:data9};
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
let valid12 = true;
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data10 = data9[i3];
const _errs38 = errors;
if(typeof data10 !== "string"){
const err32 = {instancePath:instancePath+"/external_id/" + i3,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.external_id.anyOf[1].items.type,parentSchema:schema7.properties.external_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs39 = errors;
var valid11 = _errs38 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err33 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema7.properties.external_id.anyOf[1].type,parentSchema:schema7.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var _valid3 = _errs36 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs40 = errors;
if(data9 !== null){
const err34 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema7.properties.external_id.anyOf[2].type,parentSchema:schema7.properties.external_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs41 = errors;
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err35 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.external_id.anyOf,parentSchema:schema7.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
else {
errors = _errs33;
if(vErrors !== null){
if(_errs33){
vErrors.length = _errs33;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs32 === errors;
}
if(data.search !== undefined){
let data11 = data.search;
const _errs42 = errors;
if(typeof data11 !== "string"){
const err36 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema7.properties.search.type,parentSchema:schema7.properties.search,data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs43 = errors;
var valid0 = _errs42 === errors;
}
if(data.order !== undefined){
let data12 = data.order;
const _errs44 = errors;
if(typeof data12 !== "string"){
const err37 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema7.properties.order.type,parentSchema:schema7.properties.order,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const _errs45 = errors;
const vSchema2 = schema7.properties.order.enum;
if(!((((((data12 === "created_at") || (data12 === "-created_at")) || (data12 === "updated_at")) || (data12 === "-updated_at")) || (data12 === "payment_date")) || (data12 === "-payment_date"))){
const err38 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema7.properties.order.enum},schema:schema7.properties.order.enum,parentSchema:schema7.properties.order,data:data12};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid0 = _errs44 === errors;
}
if(data.fields !== undefined){
let data13 = data.fields;
const _errs46 = errors;
const _errs47 = errors;
if(Array.isArray(data13)){
if(data13.length < 1){
const err39 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.fields,data:data13};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const most5 = errors + 5000;
if(true){
let valid14 = true;
const len4 = data13.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data14 = data13[i4];
const _errs48 = errors;
if(typeof data14 !== "string"){
const err40 = {instancePath:instancePath+"/fields/" + i4,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.fields.items.type,parentSchema:schema7.properties.fields.items,data:data14};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs49 = errors;
const vSchema3 = schema7.properties.fields.items.enum;
if(!((((((((((data14 === "id") || (data14 === "invoice_id")) || (data14 === "amount_cents")) || (data14 === "currency")) || (data14 === "status")) || (data14 === "payment_date")) || (data14 === "reference")) || (data14 === "external_id")) || (data14 === "created_at")) || (data14 === "updated_at"))){
const err41 = {instancePath:instancePath+"/fields/" + i4,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema7.properties.fields.items.enum},schema:schema7.properties.fields.items.enum,parentSchema:schema7.properties.fields.items,data:data14};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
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
const err42 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema7.properties.fields.type,parentSchema:schema7.properties.fields,data:data13};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid0 = _errs46 === errors;
}
let data15 = data.limit;
const _errs50 = errors;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err43 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.limit.type,parentSchema:schema7.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs51 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 200 || isNaN(data15)){
const err44 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema7.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err45 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema7.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
var valid0 = _errs50 === errors;
if(data.cursor !== undefined){
let data16 = data.cursor;
const _errs52 = errors;
if(typeof data16 !== "string"){
const err46 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema7.properties.cursor.type,parentSchema:schema7.properties.cursor,data:data16};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
const _errs53 = errors;
var valid0 = _errs52 === errors;
}
}
else {
const err47 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_finance_propose_invoice_send = validate8;
const schema8 = {"type":"object","required":["invoice_id"],"properties":{"invoice_id":{"type":"string"},"to":{"type":"array","minItems":1,"maxItems":100,"items":{"type":"string","format":"email"}},"subject":{"type":"string"},"message":{"type":"string"}},"additionalProperties":false};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invoice_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "invoice_id"},schema:schema8.required,parentSchema:schema8,data};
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
if(!((((key0 === "invoice_id") || (key0 === "to")) || (key0 === "subject")) || (key0 === "message"))){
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
if(data.invoice_id !== undefined){
let data0 = data.invoice_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.invoice_id.type,parentSchema:schema8.properties.invoice_id,data:data0};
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
if(data.to !== undefined){
let data1 = data.to;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 100){
const err3 = {instancePath:instancePath+"/to",schemaPath:"#/properties/to/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema8.properties.to,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/to",schemaPath:"#/properties/to/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema8.properties.to,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5100){
let valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err5 = {instancePath:instancePath+"/to/" + i0,schemaPath:"#/properties/to/items/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema8.properties.to.items,data:data2};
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
const err6 = {instancePath:instancePath+"/to/" + i0,schemaPath:"#/properties/to/items/type",keyword:"type",params:{type: "string"},schema:schema8.properties.to.items.type,parentSchema:schema8.properties.to.items,data:data2};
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
}
else {
const err7 = {instancePath:instancePath+"/to",schemaPath:"#/properties/to/type",keyword:"type",params:{type: "array"},schema:schema8.properties.to.type,parentSchema:schema8.properties.to,data:data1};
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
if(data.subject !== undefined){
let data3 = data.subject;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/subject",schemaPath:"#/properties/subject/type",keyword:"type",params:{type: "string"},schema:schema8.properties.subject.type,parentSchema:schema8.properties.subject,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.message !== undefined){
let data4 = data.message;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type: "string"},schema:schema8.properties.message.type,parentSchema:schema8.properties.message,data:data4};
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
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}

export const input_finance_record_payment = validate9;
const schema9 = {"type":"object","required":["invoice_id","amount_cents"],"properties":{"invoice_id":{"type":"string"},"amount_cents":{"type":"integer","minimum":1,"maximum":9007199254740991},"payment_date":{"type":"string","format":"date"},"reference":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invoice_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "invoice_id"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.amount_cents === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "amount_cents"},schema:schema9.required,parentSchema:schema9,data};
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
if(!(((((key0 === "invoice_id") || (key0 === "amount_cents")) || (key0 === "payment_date")) || (key0 === "reference")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.invoice_id !== undefined){
let data0 = data.invoice_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.invoice_id.type,parentSchema:schema9.properties.invoice_id,data:data0};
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
if(data.amount_cents !== undefined){
let data1 = data.amount_cents;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err4 = {instancePath:instancePath+"/amount_cents",schemaPath:"#/properties/amount_cents/type",keyword:"type",params:{type: "integer"},schema:schema9.properties.amount_cents.type,parentSchema:schema9.properties.amount_cents,data:data1};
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
if(data1 > 9007199254740991 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/amount_cents",schemaPath:"#/properties/amount_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema9.properties.amount_cents,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/amount_cents",schemaPath:"#/properties/amount_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema9.properties.amount_cents,data:data1};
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
if(data.payment_date !== undefined){
let data2 = data.payment_date;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err7 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema9.properties.payment_date,data:data2};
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
const err8 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/type",keyword:"type",params:{type: "string"},schema:schema9.properties.payment_date.type,parentSchema:schema9.properties.payment_date,data:data2};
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
if(data.reference !== undefined){
let data3 = data.reference;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err9 = {instancePath:instancePath+"/reference",schemaPath:"#/properties/reference/type",keyword:"type",params:{type: schema9.properties.reference.type},schema:schema9.properties.reference.type,parentSchema:schema9.properties.reference,data:data3};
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
if(data.external_id !== undefined){
let data4 = data.external_id;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema9.properties.external_id.type},schema:schema9.properties.external_id.type,parentSchema:schema9.properties.external_id,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs11 = errors;
if(typeof data4 === "string"){
if(data4.length > 510){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema9.properties.external_id,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func1(data4) > 255){
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema9.properties.external_id,data:data4};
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
if(func1(data4) < 1){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema9.properties.external_id,data:data4};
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
var valid0 = _errs10 === errors;
}
}
else {
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}

export const input_finance_summarize_invoices = validate10;
const schema10 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"currency":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"total_cents":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"array","items":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"minItems":1,"maxItems":100}]},"total_cents_from":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"total_cents_to":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"issue_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"issue_date_from":{"type":"string","format":"date"},"issue_date_to":{"type":"string","format":"date"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string","enum":["draft","sent","paid","void","open","overdue"]},{"type":"array","items":{"type":"string","enum":["draft","sent","paid","void","open","overdue"]},"minItems":1,"maxItems":100}]},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["status","clientId","issue_date_month","due_date_month"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func0.call(schema10.properties, key0))){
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
if(data.updated_since !== undefined){
let data0 = data.updated_since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats6(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema10.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema10.properties.updated_since.type,parentSchema:schema10.properties.updated_since,data:data0};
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
if(data.clientId !== undefined){
let data1 = data.clientId;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.clientId.anyOf[0].type,parentSchema:schema10.properties.clientId.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.clientId.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.clientId.anyOf[1],data:data1};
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
const err6 = {instancePath:instancePath+"/clientId/" + i0,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.clientId.anyOf[1].items.type,parentSchema:schema10.properties.clientId.anyOf[1].items,data:data2};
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
const err7 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.clientId.anyOf[1].type,parentSchema:schema10.properties.clientId.anyOf[1],data:data1};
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
const err8 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema10.properties.clientId.anyOf[2].type,parentSchema:schema10.properties.clientId.anyOf[2],data:data1};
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
const err9 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.clientId.anyOf,parentSchema:schema10.properties.clientId,data:data1};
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
if(data.currency !== undefined){
let data3 = data.currency;
const _errs14 = errors;
const _errs15 = errors;
if(typeof data3 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs16 = errors;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.currency.anyOf[0].type,parentSchema:schema10.properties.currency.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs17 = errors;
var _valid1 = _errs16 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(!(Array.isArray(data3)))){
const _errs18 = errors;
const _errs19 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err11 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.length < 1){
const err12 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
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
const _errs20 = errors;
if(typeof data4 !== "string"){
const err13 = {instancePath:instancePath+"/currency/" + i1,schemaPath:"#/properties/currency/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.currency.anyOf[1].items.type,parentSchema:schema10.properties.currency.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs21 = errors;
var valid5 = _errs20 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.currency.anyOf[1].type,parentSchema:schema10.properties.currency.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid1 = _errs18 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
if(!valid4){
const err15 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.currency.anyOf,parentSchema:schema10.properties.currency,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
errors = _errs15;
if(vErrors !== null){
if(_errs15){
vErrors.length = _errs15;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs14 === errors;
}
if(data.total_cents !== undefined){
let data5 = data.total_cents;
const _errs22 = errors;
const _errs23 = errors;
if(true){
let valid7 = false;
var _valid2 = false;
if(!(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5))))){
const _errs24 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.total_cents.anyOf[0].type,parentSchema:schema10.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs25 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err17 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema10.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5 < -9007199254740991 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema10.properties.total_cents.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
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
const err19 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.total_cents.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.total_cents.anyOf[1],data:data5};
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
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err21 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.total_cents.anyOf[1].items.type,parentSchema:schema10.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs29 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 9007199254740991 || isNaN(data6)){
const err22 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema10.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data6 < -9007199254740991 || isNaN(data6)){
const err23 = {instancePath:instancePath+"/total_cents/" + i2,schemaPath:"#/properties/total_cents/anyOf/1/items/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema10.properties.total_cents.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var valid8 = _errs28 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err24 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.total_cents.anyOf[1].type,parentSchema:schema10.properties.total_cents.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
const err25 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.total_cents.anyOf,parentSchema:schema10.properties.total_cents,data:data5};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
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
if(data.total_cents_from !== undefined){
let data7 = data.total_cents_from;
const _errs30 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err26 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.total_cents_from.type,parentSchema:schema10.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs31 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 9007199254740991 || isNaN(data7)){
const err27 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema10.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data7 < -9007199254740991 || isNaN(data7)){
const err28 = {instancePath:instancePath+"/total_cents_from",schemaPath:"#/properties/total_cents_from/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema10.properties.total_cents_from,data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid0 = _errs30 === errors;
}
if(data.total_cents_to !== undefined){
let data8 = data.total_cents_to;
const _errs32 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err29 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.total_cents_to.type,parentSchema:schema10.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs33 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err30 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema10.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data8 < -9007199254740991 || isNaN(data8)){
const err31 = {instancePath:instancePath+"/total_cents_to",schemaPath:"#/properties/total_cents_to/minimum",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},schema:-9007199254740991,parentSchema:schema10.properties.total_cents_to,data:data8};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
var valid0 = _errs32 === errors;
}
if(data.issue_date !== undefined){
let data9 = data.issue_date;
const _errs34 = errors;
const _errs35 = errors;
if(data9 !== null){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs36 = errors;
const _errs37 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats2(data9))){
const err32 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.issue_date.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.issue_date.anyOf[0].type,parentSchema:schema10.properties.issue_date.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var _valid3 = _errs36 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs38 = errors;
const _errs39 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err34 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.issue_date.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data9.length < 1){
const err35 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.issue_date.anyOf[1],data:data9};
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
const _errs40 = errors;
const _errs41 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats2(data10))){
const err36 = {instancePath:instancePath+"/issue_date/" + i3,schemaPath:"#/properties/issue_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.issue_date.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/issue_date/" + i3,schemaPath:"#/properties/issue_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.issue_date.anyOf[1].items.type,parentSchema:schema10.properties.issue_date.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var valid11 = _errs40 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err38 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.issue_date.anyOf[1].type,parentSchema:schema10.properties.issue_date.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var _valid3 = _errs38 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs42 = errors;
if(data9 !== null){
const err39 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema10.properties.issue_date.anyOf[2].type,parentSchema:schema10.properties.issue_date.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs43 = errors;
var _valid3 = _errs42 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err40 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.issue_date.anyOf,parentSchema:schema10.properties.issue_date,data:data9};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
else {
errors = _errs35;
if(vErrors !== null){
if(_errs35){
vErrors.length = _errs35;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs34 === errors;
}
if(data.issue_date_from !== undefined){
let data11 = data.issue_date_from;
const _errs44 = errors;
const _errs45 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats2(data11))){
const err41 = {instancePath:instancePath+"/issue_date_from",schemaPath:"#/properties/issue_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.issue_date_from,data:data11};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/issue_date_from",schemaPath:"#/properties/issue_date_from/type",keyword:"type",params:{type: "string"},schema:schema10.properties.issue_date_from.type,parentSchema:schema10.properties.issue_date_from,data:data11};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid0 = _errs44 === errors;
}
if(data.issue_date_to !== undefined){
let data12 = data.issue_date_to;
const _errs46 = errors;
const _errs47 = errors;
if((typeof data12 == "number") && (isFinite(data12))){
}
if(typeof data12 === "string"){
if(!(formats2(data12))){
const err43 = {instancePath:instancePath+"/issue_date_to",schemaPath:"#/properties/issue_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.issue_date_to,data:data12};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/issue_date_to",schemaPath:"#/properties/issue_date_to/type",keyword:"type",params:{type: "string"},schema:schema10.properties.issue_date_to.type,parentSchema:schema10.properties.issue_date_to,data:data12};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid0 = _errs46 === errors;
}
if(data.due_date !== undefined){
let data13 = data.due_date;
const _errs48 = errors;
const _errs49 = errors;
if(data13 !== null){
let valid13 = false;
var _valid4 = false;
if(!(typeof data13 !== "string")){
const _errs50 = errors;
const _errs51 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
}
if(typeof data13 === "string"){
if(!(formats2(data13))){
const err45 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.due_date.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.due_date.anyOf[0].type,parentSchema:schema10.properties.due_date.anyOf[0],data:data13};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var _valid4 = _errs50 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(!(Array.isArray(data13)))){
const _errs52 = errors;
const _errs53 = errors;
if(Array.isArray(data13)){
if(data13.length > 100){
const err47 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data13.length < 1){
const err48 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const most5 = errors + 5000;
if(data13.length <= 5100){
let valid15 = true;
const len4 = data13.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data14 = data13[i4];
const _errs54 = errors;
const _errs55 = errors;
if((typeof data14 == "number") && (isFinite(data14))){
}
if(typeof data14 === "string"){
if(!(formats2(data14))){
const err49 = {instancePath:instancePath+"/due_date/" + i4,schemaPath:"#/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.due_date.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/due_date/" + i4,schemaPath:"#/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.due_date.anyOf[1].items.type,parentSchema:schema10.properties.due_date.anyOf[1].items,data:data14};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
var valid14 = _errs54 === errors;
if(!valid14){
valid15 = false;
}
}
}
}
else {
const err51 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.due_date.anyOf[1].type,parentSchema:schema10.properties.due_date.anyOf[1],data:data13};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
var _valid4 = _errs52 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
var _valid4 = false;
if(!(data13 !== null)){
const _errs56 = errors;
if(data13 !== null){
const err52 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema10.properties.due_date.anyOf[2].type,parentSchema:schema10.properties.due_date.anyOf[2],data:data13};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
const _errs57 = errors;
var _valid4 = _errs56 === errors;
}
valid13 = valid13 || _valid4;
if(!valid13){
}
}
}
if(!valid13){
const err53 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.due_date.anyOf,parentSchema:schema10.properties.due_date,data:data13};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
errors = _errs49;
if(vErrors !== null){
if(_errs49){
vErrors.length = _errs49;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs48 === errors;
}
if(data.due_date_from !== undefined){
let data15 = data.due_date_from;
const _errs58 = errors;
const _errs59 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
}
if(typeof data15 === "string"){
if(!(formats2(data15))){
const err54 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.due_date_from,data:data15};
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
const err55 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema10.properties.due_date_from.type,parentSchema:schema10.properties.due_date_from,data:data15};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
var valid0 = _errs58 === errors;
}
if(data.due_date_to !== undefined){
let data16 = data.due_date_to;
const _errs60 = errors;
const _errs61 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
}
if(typeof data16 === "string"){
if(!(formats2(data16))){
const err56 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema10.properties.due_date_to,data:data16};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
else {
const err57 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema10.properties.due_date_to.type,parentSchema:schema10.properties.due_date_to,data:data16};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
var valid0 = _errs60 === errors;
}
if(data.external_id !== undefined){
let data17 = data.external_id;
const _errs62 = errors;
const _errs63 = errors;
if(typeof data17 !== "string"){
let valid16 = false;
var _valid5 = false;
if(!(typeof data17 !== "string")){
const _errs64 = errors;
if(typeof data17 !== "string"){
const err58 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.external_id.anyOf[0].type,parentSchema:schema10.properties.external_id.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
const _errs65 = errors;
var _valid5 = _errs64 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(!(Array.isArray(data17)))){
const _errs66 = errors;
const _errs67 = errors;
if(Array.isArray(data17)){
if(data17.length > 100){
const err59 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data17.length < 1){
const err60 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
const most6 = errors + 5000;
if(data17.length <= 5100){
let valid18 = true;
const len5 = data17.length;
for(let i5=0; i5<len5; i5++){
if(!(errors < most6)){
break;
}
let data18 = data17[i5];
const _errs68 = errors;
if(typeof data18 !== "string"){
const err61 = {instancePath:instancePath+"/external_id/" + i5,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.external_id.anyOf[1].items.type,parentSchema:schema10.properties.external_id.anyOf[1].items,data:data18};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
const _errs69 = errors;
var valid17 = _errs68 === errors;
if(!valid17){
valid18 = false;
}
}
}
}
else {
const err62 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.external_id.anyOf[1].type,parentSchema:schema10.properties.external_id.anyOf[1],data:data17};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
var _valid5 = _errs66 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
var _valid5 = false;
if(!(data17 !== null)){
const _errs70 = errors;
if(data17 !== null){
const err63 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema10.properties.external_id.anyOf[2].type,parentSchema:schema10.properties.external_id.anyOf[2],data:data17};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
const _errs71 = errors;
var _valid5 = _errs70 === errors;
}
valid16 = valid16 || _valid5;
if(!valid16){
}
}
}
if(!valid16){
const err64 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.external_id.anyOf,parentSchema:schema10.properties.external_id,data:data17};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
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
if(data.status !== undefined){
let data19 = data.status;
const _errs72 = errors;
const _errs73 = errors;
if(true){
let valid19 = false;
var _valid6 = false;
if(!(typeof data19 !== "string")){
const _errs74 = errors;
if(typeof data19 !== "string"){
const err65 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema10.properties.status.anyOf[0].type,parentSchema:schema10.properties.status.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
const _errs75 = errors;
const vSchema0 = schema10.properties.status.anyOf[0].enum;
if(!((((((data19 === "draft") || (data19 === "sent")) || (data19 === "paid")) || (data19 === "void")) || (data19 === "open")) || (data19 === "overdue"))){
const err66 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema10.properties.status.anyOf[0].enum},schema:schema10.properties.status.anyOf[0].enum,parentSchema:schema10.properties.status.anyOf[0],data:data19};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var _valid6 = _errs74 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
var _valid6 = false;
if(!(!(Array.isArray(data19)))){
const _errs76 = errors;
const _errs77 = errors;
if(Array.isArray(data19)){
if(data19.length > 100){
const err67 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema10.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
if(data19.length < 1){
const err68 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema10.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
const most7 = errors + 5000;
if(data19.length <= 5100){
let valid21 = true;
const len6 = data19.length;
for(let i6=0; i6<len6; i6++){
if(!(errors < most7)){
break;
}
let data20 = data19[i6];
const _errs78 = errors;
if(typeof data20 !== "string"){
const err69 = {instancePath:instancePath+"/status/" + i6,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.status.anyOf[1].items.type,parentSchema:schema10.properties.status.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
const _errs79 = errors;
const vSchema1 = schema10.properties.status.anyOf[1].items.enum;
if(!((((((data20 === "draft") || (data20 === "sent")) || (data20 === "paid")) || (data20 === "void")) || (data20 === "open")) || (data20 === "overdue"))){
const err70 = {instancePath:instancePath+"/status/" + i6,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema10.properties.status.anyOf[1].items.enum},schema:schema10.properties.status.anyOf[1].items.enum,parentSchema:schema10.properties.status.anyOf[1].items,data:data20};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
var valid20 = _errs78 === errors;
if(!valid20){
valid21 = false;
}
}
}
}
else {
const err71 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema10.properties.status.anyOf[1].type,parentSchema:schema10.properties.status.anyOf[1],data:data19};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
var _valid6 = _errs76 === errors;
}
valid19 = valid19 || _valid6;
if(!valid19){
}
}
if(!valid19){
const err72 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema10.properties.status.anyOf,parentSchema:schema10.properties.status,data:data19};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
else {
errors = _errs73;
if(vErrors !== null){
if(_errs73){
vErrors.length = _errs73;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs72 === errors;
}
if(data.search !== undefined){
let data21 = data.search;
const _errs80 = errors;
if(typeof data21 !== "string"){
const err73 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema10.properties.search.type,parentSchema:schema10.properties.search,data:data21};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
const _errs81 = errors;
var valid0 = _errs80 === errors;
}
if(data.group_by !== undefined){
let data22 = data.group_by;
const _errs82 = errors;
const _errs83 = errors;
if(Array.isArray(data22)){
const most8 = errors + 5000;
if(true){
let valid23 = true;
const len7 = data22.length;
for(let i7=0; i7<len7; i7++){
if(!(errors < most8)){
break;
}
let data23 = data22[i7];
const _errs84 = errors;
if(typeof data23 !== "string"){
const err74 = {instancePath:instancePath+"/group_by/" + i7,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema10.properties.group_by.items.type,parentSchema:schema10.properties.group_by.items,data:data23};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
const _errs85 = errors;
const vSchema2 = schema10.properties.group_by.items.enum;
if(!((((data23 === "status") || (data23 === "clientId")) || (data23 === "issue_date_month")) || (data23 === "due_date_month"))){
const err75 = {instancePath:instancePath+"/group_by/" + i7,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema10.properties.group_by.items.enum},schema:schema10.properties.group_by.items.enum,parentSchema:schema10.properties.group_by.items,data:data23};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
var valid22 = _errs84 === errors;
if(!valid22){
valid23 = false;
}
}
}
if(errors < most8 && true && hasRepeats(data22)){
const err76 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema10.properties.group_by,data:data22};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
else {
const err77 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema10.properties.group_by.type,parentSchema:schema10.properties.group_by,data:data22};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
var valid0 = _errs82 === errors;
}
let data24 = data.limit;
const _errs86 = errors;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err78 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.limit.type,parentSchema:schema10.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
const _errs87 = errors;
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 200 || isNaN(data24)){
const err79 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema10.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
if(data24 < 1 || isNaN(data24)){
const err80 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema10.properties.limit,data:data24};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
var valid0 = _errs86 === errors;
if(data.cursor !== undefined){
let data25 = data.cursor;
const _errs88 = errors;
if(typeof data25 !== "string"){
const err81 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema10.properties.cursor.type,parentSchema:schema10.properties.cursor,data:data25};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
const _errs89 = errors;
var valid0 = _errs88 === errors;
}
}
else {
const err82 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

export const input_finance_summarize_payments = validate11;
const schema11 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"invoice_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100}]},"status":{"anyOf":[{"type":"string","enum":["recorded","void"]},{"type":"array","items":{"type":"string","enum":["recorded","void"]},"minItems":1,"maxItems":100}]},"payment_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100}]},"payment_date_from":{"type":"string","format":"date"},"payment_date_to":{"type":"string","format":"date"},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["payment_date_month","invoice_id","status"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func0.call(schema11.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};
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
if(!(formats6(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema11.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema11.properties.updated_since.type,parentSchema:schema11.properties.updated_since,data:data0};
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
if(data.invoice_id !== undefined){
let data1 = data.invoice_id;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 !== "string"){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema11.properties.invoice_id.anyOf[0].type,parentSchema:schema11.properties.invoice_id.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema11.properties.invoice_id.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema11.properties.invoice_id.anyOf[1],data:data1};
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
const err6 = {instancePath:instancePath+"/invoice_id/" + i0,schemaPath:"#/properties/invoice_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.invoice_id.anyOf[1].items.type,parentSchema:schema11.properties.invoice_id.anyOf[1].items,data:data2};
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
const err7 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema11.properties.invoice_id.anyOf[1].type,parentSchema:schema11.properties.invoice_id.anyOf[1],data:data1};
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
}
}
if(!valid1){
const err8 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/anyOf",keyword:"anyOf",params:{},schema:schema11.properties.invoice_id.anyOf,parentSchema:schema11.properties.invoice_id,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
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
if(data.status !== undefined){
let data3 = data.status;
const _errs12 = errors;
const _errs13 = errors;
if(true){
let valid4 = false;
var _valid1 = false;
if(!(typeof data3 !== "string")){
const _errs14 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema11.properties.status.anyOf[0].type,parentSchema:schema11.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs15 = errors;
const vSchema0 = schema11.properties.status.anyOf[0].enum;
if(!((data3 === "recorded") || (data3 === "void"))){
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema11.properties.status.anyOf[0].enum},schema:schema11.properties.status.anyOf[0].enum,parentSchema:schema11.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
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
const err11 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema11.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data3.length < 1){
const err12 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema11.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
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
const err13 = {instancePath:instancePath+"/status/" + i1,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.status.anyOf[1].items.type,parentSchema:schema11.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs19 = errors;
const vSchema1 = schema11.properties.status.anyOf[1].items.enum;
if(!((data4 === "recorded") || (data4 === "void"))){
const err14 = {instancePath:instancePath+"/status/" + i1,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.status.anyOf[1].items.enum},schema:schema11.properties.status.anyOf[1].items.enum,parentSchema:schema11.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid5 = _errs18 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err15 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema11.properties.status.anyOf[1].type,parentSchema:schema11.properties.status.anyOf[1],data:data3};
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
}
}
if(!valid4){
const err16 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema11.properties.status.anyOf,parentSchema:schema11.properties.status,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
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
if(data.payment_date !== undefined){
let data5 = data.payment_date;
const _errs20 = errors;
const _errs21 = errors;
if(true){
let valid7 = false;
var _valid2 = false;
if(!(typeof data5 !== "string")){
const _errs22 = errors;
const _errs23 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats2(data5))){
const err17 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema11.properties.payment_date.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema11.properties.payment_date.anyOf[0].type,parentSchema:schema11.properties.payment_date.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var _valid2 = _errs22 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data5)))){
const _errs24 = errors;
const _errs25 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err19 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema11.properties.payment_date.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema11.properties.payment_date.anyOf[1],data:data5};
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
const _errs26 = errors;
const _errs27 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats2(data6))){
const err21 = {instancePath:instancePath+"/payment_date/" + i2,schemaPath:"#/properties/payment_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema11.properties.payment_date.anyOf[1].items,data:data6};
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
const err22 = {instancePath:instancePath+"/payment_date/" + i2,schemaPath:"#/properties/payment_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.payment_date.anyOf[1].items.type,parentSchema:schema11.properties.payment_date.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid8 = _errs26 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema11.properties.payment_date.anyOf[1].type,parentSchema:schema11.properties.payment_date.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var _valid2 = _errs24 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
if(!valid7){
const err24 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/anyOf",keyword:"anyOf",params:{},schema:schema11.properties.payment_date.anyOf,parentSchema:schema11.properties.payment_date,data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
else {
errors = _errs21;
if(vErrors !== null){
if(_errs21){
vErrors.length = _errs21;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs20 === errors;
}
if(data.payment_date_from !== undefined){
let data7 = data.payment_date_from;
const _errs28 = errors;
const _errs29 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats2(data7))){
const err25 = {instancePath:instancePath+"/payment_date_from",schemaPath:"#/properties/payment_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema11.properties.payment_date_from,data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/payment_date_from",schemaPath:"#/properties/payment_date_from/type",keyword:"type",params:{type: "string"},schema:schema11.properties.payment_date_from.type,parentSchema:schema11.properties.payment_date_from,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid0 = _errs28 === errors;
}
if(data.payment_date_to !== undefined){
let data8 = data.payment_date_to;
const _errs30 = errors;
const _errs31 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats2(data8))){
const err27 = {instancePath:instancePath+"/payment_date_to",schemaPath:"#/properties/payment_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema11.properties.payment_date_to,data:data8};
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
const err28 = {instancePath:instancePath+"/payment_date_to",schemaPath:"#/properties/payment_date_to/type",keyword:"type",params:{type: "string"},schema:schema11.properties.payment_date_to.type,parentSchema:schema11.properties.payment_date_to,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid0 = _errs30 === errors;
}
if(data.external_id !== undefined){
let data9 = data.external_id;
const _errs32 = errors;
const _errs33 = errors;
if(typeof data9 !== "string"){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs34 = errors;
if(typeof data9 !== "string"){
const err29 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema11.properties.external_id.anyOf[0].type,parentSchema:schema11.properties.external_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs35 = errors;
var _valid3 = _errs34 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs36 = errors;
const _errs37 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err30 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema11.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data9.length < 1){
const err31 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema11.properties.external_id.anyOf[1],data:data9};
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
let valid12 = true;
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data10 = data9[i3];
const _errs38 = errors;
if(typeof data10 !== "string"){
const err32 = {instancePath:instancePath+"/external_id/" + i3,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.external_id.anyOf[1].items.type,parentSchema:schema11.properties.external_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs39 = errors;
var valid11 = _errs38 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err33 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema11.properties.external_id.anyOf[1].type,parentSchema:schema11.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var _valid3 = _errs36 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(data9 !== null)){
const _errs40 = errors;
if(data9 !== null){
const err34 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema11.properties.external_id.anyOf[2].type,parentSchema:schema11.properties.external_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs41 = errors;
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
}
if(!valid10){
const err35 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema11.properties.external_id.anyOf,parentSchema:schema11.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
else {
errors = _errs33;
if(vErrors !== null){
if(_errs33){
vErrors.length = _errs33;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs32 === errors;
}
if(data.search !== undefined){
let data11 = data.search;
const _errs42 = errors;
if(typeof data11 !== "string"){
const err36 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema11.properties.search.type,parentSchema:schema11.properties.search,data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs43 = errors;
var valid0 = _errs42 === errors;
}
if(data.group_by !== undefined){
let data12 = data.group_by;
const _errs44 = errors;
const _errs45 = errors;
if(Array.isArray(data12)){
const most5 = errors + 5000;
if(true){
let valid14 = true;
const len4 = data12.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data13 = data12[i4];
const _errs46 = errors;
if(typeof data13 !== "string"){
const err37 = {instancePath:instancePath+"/group_by/" + i4,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.group_by.items.type,parentSchema:schema11.properties.group_by.items,data:data13};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const _errs47 = errors;
const vSchema2 = schema11.properties.group_by.items.enum;
if(!(((data13 === "payment_date_month") || (data13 === "invoice_id")) || (data13 === "status"))){
const err38 = {instancePath:instancePath+"/group_by/" + i4,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema11.properties.group_by.items.enum},schema:schema11.properties.group_by.items.enum,parentSchema:schema11.properties.group_by.items,data:data13};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid13 = _errs46 === errors;
if(!valid13){
valid14 = false;
}
}
}
if(errors < most5 && true && hasRepeats(data12)){
const err39 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema11.properties.group_by,data:data12};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema11.properties.group_by.type,parentSchema:schema11.properties.group_by,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
var valid0 = _errs44 === errors;
}
let data14 = data.limit;
const _errs48 = errors;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err41 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.limit.type,parentSchema:schema11.properties.limit,data:data14};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs49 = errors;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 200 || isNaN(data14)){
const err42 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema11.properties.limit,data:data14};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data14 < 1 || isNaN(data14)){
const err43 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema11.properties.limit,data:data14};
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
if(data.cursor !== undefined){
let data15 = data.cursor;
const _errs50 = errors;
if(typeof data15 !== "string"){
const err44 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema11.properties.cursor.type,parentSchema:schema11.properties.cursor,data:data15};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs51 = errors;
var valid0 = _errs50 === errors;
}
}
else {
const err45 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

export const input_finance_update_invoice = validate12;
const schema12 = {"type":"object","required":["invoice_id"],"properties":{"invoice_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"invoice_number":{"type":"string","maxLength":255,"minLength":1},"customer_name":{"type":"string","minLength":1},"customer_email":{"type":["string","null"],"format":"email"},"clientId":{"type":["string","null"]},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"status":{"type":"string","enum":["draft","sent","paid","void"]},"total_cents":{"type":"integer","minimum":0,"maximum":9007199254740991},"issue_date":{"type":["string","null"],"format":"date"},"due_date":{"type":["string","null"],"format":"date"},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invoice_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "invoice_id"},schema:schema12.required,parentSchema:schema12,data};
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
if(!(func0.call(schema12.properties, key0))){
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
if(data.invoice_id !== undefined){
let data0 = data.invoice_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/invoice_id",schemaPath:"#/properties/invoice_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.invoice_id.type,parentSchema:schema12.properties.invoice_id,data:data0};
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
if(!(formats6(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema12.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema12.properties.expected_updated_at.type,parentSchema:schema12.properties.expected_updated_at,data:data1};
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
if(data.invoice_number !== undefined){
let data2 = data.invoice_number;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length > 510){
const err5 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema12.properties.invoice_number,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func1(data2) > 255){
const err6 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema12.properties.invoice_number,data:data2};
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
if(func1(data2) < 1){
const err7 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema12.properties.invoice_number,data:data2};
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
const err8 = {instancePath:instancePath+"/invoice_number",schemaPath:"#/properties/invoice_number/type",keyword:"type",params:{type: "string"},schema:schema12.properties.invoice_number.type,parentSchema:schema12.properties.invoice_number,data:data2};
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
if(data.customer_name !== undefined){
let data3 = data.customer_name;
const _errs8 = errors;
const _errs9 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func1(data3) < 1){
const err9 = {instancePath:instancePath+"/customer_name",schemaPath:"#/properties/customer_name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema12.properties.customer_name,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/customer_name",schemaPath:"#/properties/customer_name/type",keyword:"type",params:{type: "string"},schema:schema12.properties.customer_name.type,parentSchema:schema12.properties.customer_name,data:data3};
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
if(data.customer_email !== undefined){
let data4 = data.customer_email;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err11 = {instancePath:instancePath+"/customer_email",schemaPath:"#/properties/customer_email/type",keyword:"type",params:{type: schema12.properties.customer_email.type},schema:schema12.properties.customer_email.type,parentSchema:schema12.properties.customer_email,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err12 = {instancePath:instancePath+"/customer_email",schemaPath:"#/properties/customer_email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema12.properties.customer_email,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
if(data.clientId !== undefined){
let data5 = data.clientId;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema12.properties.clientId.type},schema:schema12.properties.clientId.type,parentSchema:schema12.properties.clientId,data:data5};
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
}
if(data.currency !== undefined){
let data6 = data.currency;
const _errs14 = errors;
const _errs15 = errors;
if(typeof data6 === "string"){
if(true){
if(!pattern0.test(data6)){
const err14 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema12.properties.currency,data:data6};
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
const err15 = {instancePath:instancePath+"/currency",schemaPath:"#/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema12.properties.currency.type,parentSchema:schema12.properties.currency,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.status !== undefined){
let data7 = data.status;
const _errs16 = errors;
if(typeof data7 !== "string"){
const err16 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema12.properties.status.type,parentSchema:schema12.properties.status,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs17 = errors;
const vSchema0 = schema12.properties.status.enum;
if(!((((data7 === "draft") || (data7 === "sent")) || (data7 === "paid")) || (data7 === "void"))){
const err17 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema12.properties.status.enum},schema:schema12.properties.status.enum,parentSchema:schema12.properties.status,data:data7};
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
if(data.total_cents !== undefined){
let data8 = data.total_cents;
const _errs18 = errors;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err18 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/type",keyword:"type",params:{type: "integer"},schema:schema12.properties.total_cents.type,parentSchema:schema12.properties.total_cents,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs19 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 9007199254740991 || isNaN(data8)){
const err19 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema12.properties.total_cents,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err20 = {instancePath:instancePath+"/total_cents",schemaPath:"#/properties/total_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema12.properties.total_cents,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid0 = _errs18 === errors;
}
if(data.issue_date !== undefined){
let data9 = data.issue_date;
const _errs20 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err21 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/type",keyword:"type",params:{type: schema12.properties.issue_date.type},schema:schema12.properties.issue_date.type,parentSchema:schema12.properties.issue_date,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs21 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats2(data9))){
const err22 = {instancePath:instancePath+"/issue_date",schemaPath:"#/properties/issue_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema12.properties.issue_date,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
var valid0 = _errs20 === errors;
}
if(data.due_date !== undefined){
let data10 = data.due_date;
const _errs22 = errors;
if((typeof data10 !== "string") && (data10 !== null)){
const err23 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/type",keyword:"type",params:{type: schema12.properties.due_date.type},schema:schema12.properties.due_date.type,parentSchema:schema12.properties.due_date,data:data10};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs23 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats2(data10))){
const err24 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema12.properties.due_date,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
var valid0 = _errs22 === errors;
}
if(data.external_id !== undefined){
let data11 = data.external_id;
const _errs24 = errors;
if((typeof data11 !== "string") && (data11 !== null)){
const err25 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema12.properties.external_id.type},schema:schema12.properties.external_id.type,parentSchema:schema12.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs25 = errors;
if(typeof data11 === "string"){
if(data11.length > 510){
const err26 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema12.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
else {
if(func1(data11) > 255){
const err27 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema12.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data11.length < 2){
if(func1(data11) < 1){
const err28 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema12.properties.external_id,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
var valid0 = _errs24 === errors;
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

export const input_finance_update_payment = validate13;
const schema13 = {"type":"object","required":["payment_id"],"properties":{"payment_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"payment_date":{"type":"string","format":"date"},"reference":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.payment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "payment_id"},schema:schema13.required,parentSchema:schema13,data};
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
if(!(((((key0 === "payment_id") || (key0 === "expected_updated_at")) || (key0 === "payment_date")) || (key0 === "reference")) || (key0 === "external_id"))){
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
if(data.payment_id !== undefined){
let data0 = data.payment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/payment_id",schemaPath:"#/properties/payment_id/type",keyword:"type",params:{type: "string"},schema:schema13.properties.payment_id.type,parentSchema:schema13.properties.payment_id,data:data0};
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
if(!(formats6(data1))){
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema13.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema13.properties.expected_updated_at.type,parentSchema:schema13.properties.expected_updated_at,data:data1};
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
if(data.payment_date !== undefined){
let data2 = data.payment_date;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats2(data2))){
const err5 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema13.properties.payment_date,data:data2};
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
const err6 = {instancePath:instancePath+"/payment_date",schemaPath:"#/properties/payment_date/type",keyword:"type",params:{type: "string"},schema:schema13.properties.payment_date.type,parentSchema:schema13.properties.payment_date,data:data2};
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
if(data.reference !== undefined){
let data3 = data.reference;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/reference",schemaPath:"#/properties/reference/type",keyword:"type",params:{type: schema13.properties.reference.type},schema:schema13.properties.reference.type,parentSchema:schema13.properties.reference,data:data3};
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
if(data.external_id !== undefined){
let data4 = data.external_id;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err8 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema13.properties.external_id.type},schema:schema13.properties.external_id.type,parentSchema:schema13.properties.external_id,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs11 = errors;
if(typeof data4 === "string"){
if(data4.length > 510){
const err9 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema13.properties.external_id,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
else {
if(func1(data4) > 255){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema13.properties.external_id,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data4.length < 2){
if(func1(data4) < 1){
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema13.properties.external_id,data:data4};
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
var valid0 = _errs10 === errors;
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

export const input_finance_upsert_invoices = validate14;
const schema14 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"invoice_number":{"type":"string","maxLength":255,"minLength":1},"customer_name":{"type":"string","minLength":1},"customer_email":{"type":["string","null"],"format":"email"},"clientId":{"type":["string","null"]},"currency":{"type":"string","pattern":"^[A-Za-z]{3}$"},"status":{"type":"string","enum":["draft","sent","paid","void"]},"total_cents":{"type":"integer","minimum":0,"maximum":9007199254740991},"issue_date":{"type":["string","null"],"format":"date"},"due_date":{"type":["string","null"],"format":"date"}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema14.required,parentSchema:schema14,data};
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
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema14.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema14.properties.rows,data:data0};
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
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema14.properties.rows.items.required,parentSchema:schema14.properties.rows.items,data:data1};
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
if(!(func0.call(schema14.properties.rows.items.properties, key1))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema14.properties.rows.items,data:data1};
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
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema14.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func1(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema14.properties.rows.items.properties.external_id,data:data2};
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
if(func1(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema14.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.rows.items.properties.external_id.type,parentSchema:schema14.properties.rows.items.properties.external_id,data:data2};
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
if(data1.invoice_number !== undefined){
let data3 = data1.invoice_number;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length > 510){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/invoice_number",schemaPath:"#/properties/rows/items/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema14.properties.rows.items.properties.invoice_number,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
if(func1(data3) > 255){
const err11 = {instancePath:instancePath+"/rows/" + i0+"/invoice_number",schemaPath:"#/properties/rows/items/properties/invoice_number/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema14.properties.rows.items.properties.invoice_number,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data3.length < 2){
if(func1(data3) < 1){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/invoice_number",schemaPath:"#/properties/rows/items/properties/invoice_number/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema14.properties.rows.items.properties.invoice_number,data:data3};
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
const err13 = {instancePath:instancePath+"/rows/" + i0+"/invoice_number",schemaPath:"#/properties/rows/items/properties/invoice_number/type",keyword:"type",params:{type: "string"},schema:schema14.properties.rows.items.properties.invoice_number.type,parentSchema:schema14.properties.rows.items.properties.invoice_number,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data1.customer_name !== undefined){
let data4 = data1.customer_name;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 === "string"){
if(data4.length < 2){
if(func1(data4) < 1){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/customer_name",schemaPath:"#/properties/rows/items/properties/customer_name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema14.properties.rows.items.properties.customer_name,data:data4};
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
const err15 = {instancePath:instancePath+"/rows/" + i0+"/customer_name",schemaPath:"#/properties/rows/items/properties/customer_name/type",keyword:"type",params:{type: "string"},schema:schema14.properties.rows.items.properties.customer_name.type,parentSchema:schema14.properties.rows.items.properties.customer_name,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid3 = _errs11 === errors;
}
if(data1.customer_email !== undefined){
let data5 = data1.customer_email;
const _errs13 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/customer_email",schemaPath:"#/properties/rows/items/properties/customer_email/type",keyword:"type",params:{type: schema14.properties.rows.items.properties.customer_email.type},schema:schema14.properties.rows.items.properties.customer_email.type,parentSchema:schema14.properties.rows.items.properties.customer_email,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs14 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats0(data5))){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/customer_email",schemaPath:"#/properties/rows/items/properties/customer_email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema14.properties.rows.items.properties.customer_email,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
var valid3 = _errs13 === errors;
}
if(data1.clientId !== undefined){
let data6 = data1.clientId;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err18 = {instancePath:instancePath+"/rows/" + i0+"/clientId",schemaPath:"#/properties/rows/items/properties/clientId/type",keyword:"type",params:{type: schema14.properties.rows.items.properties.clientId.type},schema:schema14.properties.rows.items.properties.clientId.type,parentSchema:schema14.properties.rows.items.properties.clientId,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs16 = errors;
var valid3 = _errs15 === errors;
}
if(data1.currency !== undefined){
let data7 = data1.currency;
const _errs17 = errors;
const _errs18 = errors;
if(typeof data7 === "string"){
if(true){
if(!pattern0.test(data7)){
const err19 = {instancePath:instancePath+"/rows/" + i0+"/currency",schemaPath:"#/properties/rows/items/properties/currency/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z]{3}$"},schema:"^[A-Za-z]{3}$",parentSchema:schema14.properties.rows.items.properties.currency,data:data7};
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
else {
const err20 = {instancePath:instancePath+"/rows/" + i0+"/currency",schemaPath:"#/properties/rows/items/properties/currency/type",keyword:"type",params:{type: "string"},schema:schema14.properties.rows.items.properties.currency.type,parentSchema:schema14.properties.rows.items.properties.currency,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid3 = _errs17 === errors;
}
if(data1.status !== undefined){
let data8 = data1.status;
const _errs19 = errors;
if(typeof data8 !== "string"){
const err21 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema14.properties.rows.items.properties.status.type,parentSchema:schema14.properties.rows.items.properties.status,data:data8};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs20 = errors;
const vSchema0 = schema14.properties.rows.items.properties.status.enum;
if(!((((data8 === "draft") || (data8 === "sent")) || (data8 === "paid")) || (data8 === "void"))){
const err22 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema14.properties.rows.items.properties.status.enum},schema:schema14.properties.rows.items.properties.status.enum,parentSchema:schema14.properties.rows.items.properties.status,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid3 = _errs19 === errors;
}
if(data1.total_cents !== undefined){
let data9 = data1.total_cents;
const _errs21 = errors;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err23 = {instancePath:instancePath+"/rows/" + i0+"/total_cents",schemaPath:"#/properties/rows/items/properties/total_cents/type",keyword:"type",params:{type: "integer"},schema:schema14.properties.rows.items.properties.total_cents.type,parentSchema:schema14.properties.rows.items.properties.total_cents,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs22 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 9007199254740991 || isNaN(data9)){
const err24 = {instancePath:instancePath+"/rows/" + i0+"/total_cents",schemaPath:"#/properties/rows/items/properties/total_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema14.properties.rows.items.properties.total_cents,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data9 < 0 || isNaN(data9)){
const err25 = {instancePath:instancePath+"/rows/" + i0+"/total_cents",schemaPath:"#/properties/rows/items/properties/total_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema14.properties.rows.items.properties.total_cents,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
var valid3 = _errs21 === errors;
}
if(data1.issue_date !== undefined){
let data10 = data1.issue_date;
const _errs23 = errors;
if((typeof data10 !== "string") && (data10 !== null)){
const err26 = {instancePath:instancePath+"/rows/" + i0+"/issue_date",schemaPath:"#/properties/rows/items/properties/issue_date/type",keyword:"type",params:{type: schema14.properties.rows.items.properties.issue_date.type},schema:schema14.properties.rows.items.properties.issue_date.type,parentSchema:schema14.properties.rows.items.properties.issue_date,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs24 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats2(data10))){
const err27 = {instancePath:instancePath+"/rows/" + i0+"/issue_date",schemaPath:"#/properties/rows/items/properties/issue_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema14.properties.rows.items.properties.issue_date,data:data10};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
var valid3 = _errs23 === errors;
}
if(data1.due_date !== undefined){
let data11 = data1.due_date;
const _errs25 = errors;
if((typeof data11 !== "string") && (data11 !== null)){
const err28 = {instancePath:instancePath+"/rows/" + i0+"/due_date",schemaPath:"#/properties/rows/items/properties/due_date/type",keyword:"type",params:{type: schema14.properties.rows.items.properties.due_date.type},schema:schema14.properties.rows.items.properties.due_date.type,parentSchema:schema14.properties.rows.items.properties.due_date,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const _errs26 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats2(data11))){
const err29 = {instancePath:instancePath+"/rows/" + i0+"/due_date",schemaPath:"#/properties/rows/items/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema14.properties.rows.items.properties.due_date,data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
var valid3 = _errs25 === errors;
}
}
else {
const err30 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema14.properties.rows.items.type,parentSchema:schema14.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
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
const err31 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema14.properties.rows.type,parentSchema:schema14.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err32 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

export const input_finance_upsert_payments = validate15;
const schema15 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"invoice_id":{"type":"string"},"amount_cents":{"type":"integer","minimum":1,"maximum":9007199254740991},"payment_date":{"type":"string","format":"date"},"reference":{"type":["string","null"]}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema15.required,parentSchema:schema15,data};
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
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema15.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema15.properties.rows,data:data0};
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
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema15.properties.rows.items.required,parentSchema:schema15.properties.rows.items,data:data1};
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
if(!(((((key1 === "external_id") || (key1 === "invoice_id")) || (key1 === "amount_cents")) || (key1 === "payment_date")) || (key1 === "reference"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema15.properties.rows.items,data:data1};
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
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema15.properties.rows.items.properties.external_id,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(func1(data2) > 255){
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema15.properties.rows.items.properties.external_id,data:data2};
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
if(func1(data2) < 1){
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema15.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema15.properties.rows.items.properties.external_id.type,parentSchema:schema15.properties.rows.items.properties.external_id,data:data2};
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
if(data1.invoice_id !== undefined){
let data3 = data1.invoice_id;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/invoice_id",schemaPath:"#/properties/rows/items/properties/invoice_id/type",keyword:"type",params:{type: "string"},schema:schema15.properties.rows.items.properties.invoice_id.type,parentSchema:schema15.properties.rows.items.properties.invoice_id,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs10 = errors;
var valid3 = _errs9 === errors;
}
if(data1.amount_cents !== undefined){
let data4 = data1.amount_cents;
const _errs11 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err11 = {instancePath:instancePath+"/rows/" + i0+"/amount_cents",schemaPath:"#/properties/rows/items/properties/amount_cents/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.rows.items.properties.amount_cents.type,parentSchema:schema15.properties.rows.items.properties.amount_cents,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs12 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/amount_cents",schemaPath:"#/properties/rows/items/properties/amount_cents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.rows.items.properties.amount_cents,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/amount_cents",schemaPath:"#/properties/rows/items/properties/amount_cents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema15.properties.rows.items.properties.amount_cents,data:data4};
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
if(data1.payment_date !== undefined){
let data5 = data1.payment_date;
const _errs13 = errors;
const _errs14 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats2(data5))){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/payment_date",schemaPath:"#/properties/rows/items/properties/payment_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema15.properties.rows.items.properties.payment_date,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/rows/" + i0+"/payment_date",schemaPath:"#/properties/rows/items/properties/payment_date/type",keyword:"type",params:{type: "string"},schema:schema15.properties.rows.items.properties.payment_date.type,parentSchema:schema15.properties.rows.items.properties.payment_date,data:data5};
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
if(data1.reference !== undefined){
let data6 = data1.reference;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/reference",schemaPath:"#/properties/rows/items/properties/reference/type",keyword:"type",params:{type: schema15.properties.rows.items.properties.reference.type},schema:schema15.properties.rows.items.properties.reference.type,parentSchema:schema15.properties.rows.items.properties.reference,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs16 = errors;
var valid3 = _errs15 === errors;
}
}
else {
const err17 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema15.properties.rows.items.type,parentSchema:schema15.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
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
const err18 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema15.properties.rows.type,parentSchema:schema15.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid0 = _errs2 === errors;
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

export const input_finance_void_payment = input_finance_get_payment;
