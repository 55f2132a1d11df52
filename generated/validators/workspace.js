// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_business_pulse = validate0;
const schema0 = {"type":"object","properties":{},"additionalProperties":false};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema0,data};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_create = validate1;
const schema1 = {"type":"object","required":["title","starts_at"],"properties":{"title":{"type":"string","minLength":1},"starts_at":{"type":"string","format":"date-time"},"ends_at":{"type":["string","null"],"format":"date-time"},"location":{"type":["string","null"]},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["scheduled","cancelled"],"default":"scheduled"},"clientId":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const func0 = require("ajv/dist/runtime/ucs2length").default;
const formats0 = formats["date-time"];

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.status === undefined){
data.status = "scheduled";
}
if(data.title === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},schema:schema1.required,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.starts_at === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "starts_at"},schema:schema1.required,parentSchema:schema1,data};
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
if(!((((((((key0 === "title") || (key0 === "starts_at")) || (key0 === "ends_at")) || (key0 === "location")) || (key0 === "description")) || (key0 === "status")) || (key0 === "clientId")) || (key0 === "external_id"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema1,data};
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
const err3 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema1.properties.title,data:data0};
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
const err4 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema1.properties.title.type,parentSchema:schema1.properties.title,data:data0};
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
if(data.starts_at !== undefined){
let data1 = data.starts_at;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err5 = {instancePath:instancePath+"/starts_at",schemaPath:"#/properties/starts_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema1.properties.starts_at,data:data1};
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
const err6 = {instancePath:instancePath+"/starts_at",schemaPath:"#/properties/starts_at/type",keyword:"type",params:{type: "string"},schema:schema1.properties.starts_at.type,parentSchema:schema1.properties.starts_at,data:data1};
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
if(data.ends_at !== undefined){
let data2 = data.ends_at;
const _errs6 = errors;
if((typeof data2 !== "string") && (data2 !== null)){
const err7 = {instancePath:instancePath+"/ends_at",schemaPath:"#/properties/ends_at/type",keyword:"type",params:{type: schema1.properties.ends_at.type},schema:schema1.properties.ends_at.type,parentSchema:schema1.properties.ends_at,data:data2};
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
if(!(formats0(data2))){
const err8 = {instancePath:instancePath+"/ends_at",schemaPath:"#/properties/ends_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema1.properties.ends_at,data:data2};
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
if(data.location !== undefined){
let data3 = data.location;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err9 = {instancePath:instancePath+"/location",schemaPath:"#/properties/location/type",keyword:"type",params:{type: schema1.properties.location.type},schema:schema1.properties.location.type,parentSchema:schema1.properties.location,data:data3};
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
if(data.description !== undefined){
let data4 = data.description;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err10 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema1.properties.description.type},schema:schema1.properties.description.type,parentSchema:schema1.properties.description,data:data4};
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
let data5 = data.status;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err11 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema1.properties.status.type,parentSchema:schema1.properties.status,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs13 = errors;
const vSchema0 = schema1.properties.status.enum;
if(!((data5 === "scheduled") || (data5 === "cancelled"))){
const err12 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema1.properties.status.enum},schema:schema1.properties.status.enum,parentSchema:schema1.properties.status,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs12 === errors;
if(data.clientId !== undefined){
let data6 = data.clientId;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema1.properties.clientId.type},schema:schema1.properties.clientId.type,parentSchema:schema1.properties.clientId,data:data6};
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
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs16 = errors;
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
const _errs17 = errors;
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
var valid0 = _errs16 === errors;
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

export const input_calendar_event_delete = validate2;
const schema2 = {"type":"object","required":["event_id"],"properties":{"event_id":{"type":"string"}},"additionalProperties":false};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.event_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "event_id"},schema:schema2.required,parentSchema:schema2,data};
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
if(!(key0 === "event_id")){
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
if(data.event_id !== undefined){
let data0 = data.event_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/event_id",schemaPath:"#/properties/event_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.event_id.type,parentSchema:schema2.properties.event_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_export = validate3;
const schema3 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["scheduled","cancelled"]},{"type":"array","items":{"type":"string","enum":["scheduled","cancelled"]},"minItems":1,"maxItems":100}]},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"search":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema3,data};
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
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema3.properties.format.type,parentSchema:schema3.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema3.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema3.properties.format.enum},schema:schema3.properties.format.enum,parentSchema:schema3.properties.format,data:data0};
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
if(!(((((((key1 === "updated_since") || (key1 === "status")) || (key1 === "clientId")) || (key1 === "external_id")) || (key1 === "since")) || (key1 === "until")) || (key1 === "search"))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema3.properties.where,data:data1};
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
if(!(formats0(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema3.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.updated_since.type,parentSchema:schema3.properties.where.properties.updated_since,data:data2};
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
const err6 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.status.anyOf[0].type,parentSchema:schema3.properties.where.properties.status.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs12 = errors;
const vSchema1 = schema3.properties.where.properties.status.anyOf[0].enum;
if(!((data3 === "scheduled") || (data3 === "cancelled"))){
const err7 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema3.properties.where.properties.status.anyOf[0].enum},schema:schema3.properties.where.properties.status.anyOf[0].enum,parentSchema:schema3.properties.where.properties.status.anyOf[0],data:data3};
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
const err8 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema3.properties.where.properties.status.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema3.properties.where.properties.status.anyOf[1],data:data3};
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
const err10 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema3.properties.where.properties.status.anyOf[1].items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs16 = errors;
const vSchema2 = schema3.properties.where.properties.status.anyOf[1].items.enum;
if(!((data4 === "scheduled") || (data4 === "cancelled"))){
const err11 = {instancePath:instancePath+"/where/status/" + i0,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema3.properties.where.properties.status.anyOf[1].items.enum},schema:schema3.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema3.properties.where.properties.status.anyOf[1].items,data:data4};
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
const err12 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema3.properties.where.properties.status.anyOf[1].type,parentSchema:schema3.properties.where.properties.status.anyOf[1],data:data3};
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
const err13 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema3.properties.where.properties.status.anyOf,parentSchema:schema3.properties.where.properties.status,data:data3};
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
const err14 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.clientId.anyOf[0].type,parentSchema:schema3.properties.where.properties.clientId.anyOf[0],data:data5};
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
const err15 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema3.properties.where.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data5.length < 1){
const err16 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema3.properties.where.properties.clientId.anyOf[1],data:data5};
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
const err17 = {instancePath:instancePath+"/where/clientId/" + i1,schemaPath:"#/properties/where/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.clientId.anyOf[1].items.type,parentSchema:schema3.properties.where.properties.clientId.anyOf[1].items,data:data6};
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
const err18 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema3.properties.where.properties.clientId.anyOf[1].type,parentSchema:schema3.properties.where.properties.clientId.anyOf[1],data:data5};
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
const err19 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema3.properties.where.properties.clientId.anyOf[2].type,parentSchema:schema3.properties.where.properties.clientId.anyOf[2],data:data5};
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
const err20 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema3.properties.where.properties.clientId.anyOf,parentSchema:schema3.properties.where.properties.clientId,data:data5};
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
if(data1.external_id !== undefined){
let data7 = data1.external_id;
const _errs27 = errors;
const _errs28 = errors;
if(typeof data7 !== "string"){
let valid8 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs29 = errors;
if(typeof data7 !== "string"){
const err21 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema3.properties.where.properties.external_id.anyOf[0],data:data7};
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
const err22 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema3.properties.where.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data7.length < 1){
const err23 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema3.properties.where.properties.external_id.anyOf[1],data:data7};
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
const err24 = {instancePath:instancePath+"/where/external_id/" + i2,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema3.properties.where.properties.external_id.anyOf[1].items,data:data8};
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
const err25 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema3.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema3.properties.where.properties.external_id.anyOf[1],data:data7};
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
var _valid2 = false;
if(!(data7 !== null)){
const _errs35 = errors;
if(data7 !== null){
const err26 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema3.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema3.properties.where.properties.external_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs36 = errors;
var _valid2 = _errs35 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
}
}
}
if(!valid8){
const err27 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema3.properties.where.properties.external_id.anyOf,parentSchema:schema3.properties.where.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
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
if(data1.since !== undefined){
let data9 = data1.since;
const _errs37 = errors;
const _errs38 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats0(data9))){
const err28 = {instancePath:instancePath+"/where/since",schemaPath:"#/properties/where/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema3.properties.where.properties.since,data:data9};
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
const err29 = {instancePath:instancePath+"/where/since",schemaPath:"#/properties/where/properties/since/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.since.type,parentSchema:schema3.properties.where.properties.since,data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
var valid1 = _errs37 === errors;
}
if(data1.until !== undefined){
let data10 = data1.until;
const _errs39 = errors;
const _errs40 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
}
if(typeof data10 === "string"){
if(!(formats0(data10))){
const err30 = {instancePath:instancePath+"/where/until",schemaPath:"#/properties/where/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema3.properties.where.properties.until,data:data10};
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
const err31 = {instancePath:instancePath+"/where/until",schemaPath:"#/properties/where/properties/until/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.until.type,parentSchema:schema3.properties.where.properties.until,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid1 = _errs39 === errors;
}
if(data1.search !== undefined){
let data11 = data1.search;
const _errs41 = errors;
if(typeof data11 !== "string"){
const err32 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema3.properties.where.properties.search.type,parentSchema:schema3.properties.where.properties.search,data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const _errs42 = errors;
var valid1 = _errs41 === errors;
}
}
else {
const err33 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema3.properties.where.type,parentSchema:schema3.properties.where,data:data1};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err34 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_import = validate4;
const schema4 = {"type":"object","required":["artifact_id"],"properties":{"artifact_id":{"type":"string","format":"uuid"},"map":{"type":"object","maxProperties":1000,"additionalProperties":{"type":"string","maxLength":300}},"locale":{"type":"string","minLength":1,"maxLength":40},"sheet":{"type":"string","maxLength":100},"overwrite":{"type":"boolean"},"dry_run":{"type":"boolean","default":false},"skip_invalid":{"type":"boolean","default":false}},"additionalProperties":false};
const formats10 = formats.uuid;

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((((key0 === "artifact_id") || (key0 === "map")) || (key0 === "locale")) || (key0 === "sheet")) || (key0 === "overwrite")) || (key0 === "dry_run")) || (key0 === "skip_invalid"))){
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
if(data.artifact_id !== undefined){
let data0 = data.artifact_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats10(data0))){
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
if(data.map !== undefined){
let data1 = data.map;
const _errs4 = errors;
const _errs5 = errors;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(Object.keys(data1).length > 1000){
const err4 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/maxProperties",keyword:"maxProperties",params:{limit: 1000},schema:1000,parentSchema:schema4.properties.map,data:data1};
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
const err5 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema4.properties.map.additionalProperties,data:data2};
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
const err6 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/maxLength",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema4.properties.map.additionalProperties,data:data2};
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
const err7 = {instancePath:instancePath+"/map/" + key1.slice(0, 256).replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/map/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema4.properties.map.additionalProperties.type,parentSchema:schema4.properties.map.additionalProperties,data:data2};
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
const err8 = {instancePath:instancePath+"/map",schemaPath:"#/properties/map/type",keyword:"type",params:{type: "object"},schema:schema4.properties.map.type,parentSchema:schema4.properties.map,data:data1};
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
const err9 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema4.properties.locale,data:data3};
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
const err10 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 40},schema:40,parentSchema:schema4.properties.locale,data:data3};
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
const err11 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.locale,data:data3};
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
const err12 = {instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},schema:schema4.properties.locale.type,parentSchema:schema4.properties.locale,data:data3};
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
const err13 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema4.properties.sheet,data:data4};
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
const err14 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema4.properties.sheet,data:data4};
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
const err15 = {instancePath:instancePath+"/sheet",schemaPath:"#/properties/sheet/type",keyword:"type",params:{type: "string"},schema:schema4.properties.sheet.type,parentSchema:schema4.properties.sheet,data:data4};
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
const err16 = {instancePath:instancePath+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.overwrite.type,parentSchema:schema4.properties.overwrite,data:data5};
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
const err17 = {instancePath:instancePath+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.dry_run.type,parentSchema:schema4.properties.dry_run,data:data6};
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
const err18 = {instancePath:instancePath+"/skip_invalid",schemaPath:"#/properties/skip_invalid/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.skip_invalid.type,parentSchema:schema4.properties.skip_invalid,data:data7};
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
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_list = validate5;
const schema5 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"status":{"anyOf":[{"type":"string","enum":["scheduled","cancelled"]},{"type":"array","items":{"type":"string","enum":["scheduled","cancelled"]},"minItems":1,"maxItems":100}]},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","starts_at","-starts_at"]},"fields":{"type":"array","items":{"type":"string","enum":["id","title","starts_at","ends_at","location","description","status","clientId","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};
const func7 = Object.prototype.hasOwnProperty;

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func7.call(schema5.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema5,data};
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
if(!(formats0(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema5.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema5.properties.updated_since.type,parentSchema:schema5.properties.updated_since,data:data0};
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
const err3 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema5.properties.status.anyOf[0].type,parentSchema:schema5.properties.status.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema5.properties.status.anyOf[0].enum;
if(!((data1 === "scheduled") || (data1 === "cancelled"))){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema5.properties.status.anyOf[0].enum},schema:schema5.properties.status.anyOf[0].enum,parentSchema:schema5.properties.status.anyOf[0],data:data1};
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
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema5.properties.status.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema5.properties.status.anyOf[1],data:data1};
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
const err7 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema5.properties.status.anyOf[1].items.type,parentSchema:schema5.properties.status.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema1 = schema5.properties.status.anyOf[1].items.enum;
if(!((data2 === "scheduled") || (data2 === "cancelled"))){
const err8 = {instancePath:instancePath+"/status/" + i0,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema5.properties.status.anyOf[1].items.enum},schema:schema5.properties.status.anyOf[1].items.enum,parentSchema:schema5.properties.status.anyOf[1].items,data:data2};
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
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema5.properties.status.anyOf[1].type,parentSchema:schema5.properties.status.anyOf[1],data:data1};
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
const err10 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema5.properties.status.anyOf,parentSchema:schema5.properties.status,data:data1};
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
const err11 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema5.properties.clientId.anyOf[0].type,parentSchema:schema5.properties.clientId.anyOf[0],data:data3};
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
const err12 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema5.properties.clientId.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data3.length < 1){
const err13 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema5.properties.clientId.anyOf[1],data:data3};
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
const err14 = {instancePath:instancePath+"/clientId/" + i1,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema5.properties.clientId.anyOf[1].items.type,parentSchema:schema5.properties.clientId.anyOf[1].items,data:data4};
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
const err15 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema5.properties.clientId.anyOf[1].type,parentSchema:schema5.properties.clientId.anyOf[1],data:data3};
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
const err16 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema5.properties.clientId.anyOf[2].type,parentSchema:schema5.properties.clientId.anyOf[2],data:data3};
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
const err17 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema5.properties.clientId.anyOf,parentSchema:schema5.properties.clientId,data:data3};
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
if(data.external_id !== undefined){
let data5 = data.external_id;
const _errs22 = errors;
const _errs23 = errors;
if(typeof data5 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data5 !== "string")){
const _errs24 = errors;
if(typeof data5 !== "string"){
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema5.properties.external_id.anyOf[0].type,parentSchema:schema5.properties.external_id.anyOf[0],data:data5};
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
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema5.properties.external_id.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data5.length < 1){
const err20 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema5.properties.external_id.anyOf[1],data:data5};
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
const err21 = {instancePath:instancePath+"/external_id/" + i2,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema5.properties.external_id.anyOf[1].items.type,parentSchema:schema5.properties.external_id.anyOf[1].items,data:data6};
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
const err22 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema5.properties.external_id.anyOf[1].type,parentSchema:schema5.properties.external_id.anyOf[1],data:data5};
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
var _valid2 = false;
if(!(data5 !== null)){
const _errs30 = errors;
if(data5 !== null){
const err23 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema5.properties.external_id.anyOf[2].type,parentSchema:schema5.properties.external_id.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs31 = errors;
var _valid2 = _errs30 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
}
if(!valid7){
const err24 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema5.properties.external_id.anyOf,parentSchema:schema5.properties.external_id,data:data5};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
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
if(data.since !== undefined){
let data7 = data.since;
const _errs32 = errors;
const _errs33 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats0(data7))){
const err25 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema5.properties.since,data:data7};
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
const err26 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema5.properties.since.type,parentSchema:schema5.properties.since,data:data7};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid0 = _errs32 === errors;
}
if(data.until !== undefined){
let data8 = data.until;
const _errs34 = errors;
const _errs35 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats0(data8))){
const err27 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema5.properties.until,data:data8};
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
const err28 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema5.properties.until.type,parentSchema:schema5.properties.until,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid0 = _errs34 === errors;
}
if(data.search !== undefined){
let data9 = data.search;
const _errs36 = errors;
if(typeof data9 !== "string"){
const err29 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema5.properties.search.type,parentSchema:schema5.properties.search,data:data9};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs37 = errors;
var valid0 = _errs36 === errors;
}
if(data.order !== undefined){
let data10 = data.order;
const _errs38 = errors;
if(typeof data10 !== "string"){
const err30 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema5.properties.order.type,parentSchema:schema5.properties.order,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs39 = errors;
const vSchema2 = schema5.properties.order.enum;
if(!((((((data10 === "created_at") || (data10 === "-created_at")) || (data10 === "updated_at")) || (data10 === "-updated_at")) || (data10 === "starts_at")) || (data10 === "-starts_at"))){
const err31 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema5.properties.order.enum},schema:schema5.properties.order.enum,parentSchema:schema5.properties.order,data:data10};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var valid0 = _errs38 === errors;
}
if(data.fields !== undefined){
let data11 = data.fields;
const _errs40 = errors;
const _errs41 = errors;
if(Array.isArray(data11)){
if(data11.length < 1){
const err32 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema5.properties.fields,data:data11};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
const most4 = errors + 5000;
if(true){
let valid11 = true;
const len3 = data11.length;
for(let i3=0; i3<len3; i3++){
if(!(errors < most4)){
break;
}
let data12 = data11[i3];
const _errs42 = errors;
if(typeof data12 !== "string"){
const err33 = {instancePath:instancePath+"/fields/" + i3,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema5.properties.fields.items.type,parentSchema:schema5.properties.fields.items,data:data12};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs43 = errors;
const vSchema3 = schema5.properties.fields.items.enum;
if(!(((((((((((data12 === "id") || (data12 === "title")) || (data12 === "starts_at")) || (data12 === "ends_at")) || (data12 === "location")) || (data12 === "description")) || (data12 === "status")) || (data12 === "clientId")) || (data12 === "external_id")) || (data12 === "created_at")) || (data12 === "updated_at"))){
const err34 = {instancePath:instancePath+"/fields/" + i3,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema5.properties.fields.items.enum},schema:schema5.properties.fields.items.enum,parentSchema:schema5.properties.fields.items,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var valid10 = _errs42 === errors;
if(!valid10){
valid11 = false;
}
}
}
}
else {
const err35 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema5.properties.fields.type,parentSchema:schema5.properties.fields,data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid0 = _errs40 === errors;
}
let data13 = data.limit;
const _errs44 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err36 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema5.properties.limit.type,parentSchema:schema5.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
const _errs45 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 200 || isNaN(data13)){
const err37 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema5.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err38 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema5.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
var valid0 = _errs44 === errors;
if(data.cursor !== undefined){
let data14 = data.cursor;
const _errs46 = errors;
if(typeof data14 !== "string"){
const err39 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema5.properties.cursor.type,parentSchema:schema5.properties.cursor,data:data14};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
const _errs47 = errors;
var valid0 = _errs46 === errors;
}
}
else {
const err40 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_update = validate6;
const schema6 = {"type":"object","required":["event_id"],"properties":{"event_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"title":{"type":"string","minLength":1},"starts_at":{"type":"string","format":"date-time"},"ends_at":{"type":["string","null"],"format":"date-time"},"location":{"type":["string","null"]},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["scheduled","cancelled"]},"clientId":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.event_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "event_id"},schema:schema6.required,parentSchema:schema6,data};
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
if(!(func7.call(schema6.properties, key0))){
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
if(data.event_id !== undefined){
let data0 = data.event_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/event_id",schemaPath:"#/properties/event_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.event_id.type,parentSchema:schema6.properties.event_id,data:data0};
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
const err3 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.expected_updated_at,data:data1};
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
const err4 = {instancePath:instancePath+"/expected_updated_at",schemaPath:"#/properties/expected_updated_at/type",keyword:"type",params:{type: "string"},schema:schema6.properties.expected_updated_at.type,parentSchema:schema6.properties.expected_updated_at,data:data1};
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
if(data.title !== undefined){
let data2 = data.title;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length < 2){
if(func0(data2) < 1){
const err5 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema6.properties.title,data:data2};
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
const err6 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema6.properties.title.type,parentSchema:schema6.properties.title,data:data2};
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
if(data.starts_at !== undefined){
let data3 = data.starts_at;
const _errs8 = errors;
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats0(data3))){
const err7 = {instancePath:instancePath+"/starts_at",schemaPath:"#/properties/starts_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.starts_at,data:data3};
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
const err8 = {instancePath:instancePath+"/starts_at",schemaPath:"#/properties/starts_at/type",keyword:"type",params:{type: "string"},schema:schema6.properties.starts_at.type,parentSchema:schema6.properties.starts_at,data:data3};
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
if(data.ends_at !== undefined){
let data4 = data.ends_at;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err9 = {instancePath:instancePath+"/ends_at",schemaPath:"#/properties/ends_at/type",keyword:"type",params:{type: schema6.properties.ends_at.type},schema:schema6.properties.ends_at.type,parentSchema:schema6.properties.ends_at,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err10 = {instancePath:instancePath+"/ends_at",schemaPath:"#/properties/ends_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema6.properties.ends_at,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid0 = _errs10 === errors;
}
if(data.location !== undefined){
let data5 = data.location;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err11 = {instancePath:instancePath+"/location",schemaPath:"#/properties/location/type",keyword:"type",params:{type: schema6.properties.location.type},schema:schema6.properties.location.type,parentSchema:schema6.properties.location,data:data5};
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
if(data.description !== undefined){
let data6 = data.description;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err12 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema6.properties.description.type},schema:schema6.properties.description.type,parentSchema:schema6.properties.description,data:data6};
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
if(data.status !== undefined){
let data7 = data.status;
const _errs16 = errors;
if(typeof data7 !== "string"){
const err13 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema6.properties.status.type,parentSchema:schema6.properties.status,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs17 = errors;
const vSchema0 = schema6.properties.status.enum;
if(!((data7 === "scheduled") || (data7 === "cancelled"))){
const err14 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema6.properties.status.enum},schema:schema6.properties.status.enum,parentSchema:schema6.properties.status,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.clientId !== undefined){
let data8 = data.clientId;
const _errs18 = errors;
if((typeof data8 !== "string") && (data8 !== null)){
const err15 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema6.properties.clientId.type},schema:schema6.properties.clientId.type,parentSchema:schema6.properties.clientId,data:data8};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs19 = errors;
var valid0 = _errs18 === errors;
}
if(data.external_id !== undefined){
let data9 = data.external_id;
const _errs20 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema6.properties.external_id.type},schema:schema6.properties.external_id.type,parentSchema:schema6.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs21 = errors;
if(typeof data9 === "string"){
if(data9.length > 510){
const err17 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema6.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(func0(data9) > 255){
const err18 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema6.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data9.length < 2){
if(func0(data9) < 1){
const err19 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema6.properties.external_id,data:data9};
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
var valid0 = _errs20 === errors;
}
}
else {
const err20 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_upsert = validate7;
const schema7 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"title":{"type":"string","minLength":1},"starts_at":{"type":"string","format":"date-time"},"ends_at":{"type":["string","null"],"format":"date-time"},"location":{"type":["string","null"]},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["scheduled","cancelled"]},"clientId":{"type":["string","null"]}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema7.required,parentSchema:schema7,data};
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
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema7.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.rows,data:data0};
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
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema7.properties.rows.items.required,parentSchema:schema7.properties.rows.items,data:data1};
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
if(!((((((((key1 === "external_id") || (key1 === "title")) || (key1 === "starts_at")) || (key1 === "ends_at")) || (key1 === "location")) || (key1 === "description")) || (key1 === "status")) || (key1 === "clientId"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema7.properties.rows.items,data:data1};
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
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema7.properties.rows.items.properties.external_id,data:data2};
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
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema7.properties.rows.items.properties.external_id,data:data2};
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
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema7.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema7.properties.rows.items.properties.external_id.type,parentSchema:schema7.properties.rows.items.properties.external_id,data:data2};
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
if(data1.title !== undefined){
let data3 = data1.title;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/title",schemaPath:"#/properties/rows/items/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema7.properties.rows.items.properties.title,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/title",schemaPath:"#/properties/rows/items/properties/title/type",keyword:"type",params:{type: "string"},schema:schema7.properties.rows.items.properties.title.type,parentSchema:schema7.properties.rows.items.properties.title,data:data3};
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
if(data1.starts_at !== undefined){
let data4 = data1.starts_at;
const _errs11 = errors;
const _errs12 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/starts_at",schemaPath:"#/properties/rows/items/properties/starts_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.rows.items.properties.starts_at,data:data4};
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
const err13 = {instancePath:instancePath+"/rows/" + i0+"/starts_at",schemaPath:"#/properties/rows/items/properties/starts_at/type",keyword:"type",params:{type: "string"},schema:schema7.properties.rows.items.properties.starts_at.type,parentSchema:schema7.properties.rows.items.properties.starts_at,data:data4};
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
if(data1.ends_at !== undefined){
let data5 = data1.ends_at;
const _errs13 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/ends_at",schemaPath:"#/properties/rows/items/properties/ends_at/type",keyword:"type",params:{type: schema7.properties.rows.items.properties.ends_at.type},schema:schema7.properties.rows.items.properties.ends_at.type,parentSchema:schema7.properties.rows.items.properties.ends_at,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs14 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats0(data5))){
const err15 = {instancePath:instancePath+"/rows/" + i0+"/ends_at",schemaPath:"#/properties/rows/items/properties/ends_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.rows.items.properties.ends_at,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
var valid3 = _errs13 === errors;
}
if(data1.location !== undefined){
let data6 = data1.location;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/location",schemaPath:"#/properties/rows/items/properties/location/type",keyword:"type",params:{type: schema7.properties.rows.items.properties.location.type},schema:schema7.properties.rows.items.properties.location.type,parentSchema:schema7.properties.rows.items.properties.location,data:data6};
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
if(data1.description !== undefined){
let data7 = data1.description;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/description",schemaPath:"#/properties/rows/items/properties/description/type",keyword:"type",params:{type: schema7.properties.rows.items.properties.description.type},schema:schema7.properties.rows.items.properties.description.type,parentSchema:schema7.properties.rows.items.properties.description,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs18 = errors;
var valid3 = _errs17 === errors;
}
if(data1.status !== undefined){
let data8 = data1.status;
const _errs19 = errors;
if(typeof data8 !== "string"){
const err18 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema7.properties.rows.items.properties.status.type,parentSchema:schema7.properties.rows.items.properties.status,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs20 = errors;
const vSchema0 = schema7.properties.rows.items.properties.status.enum;
if(!((data8 === "scheduled") || (data8 === "cancelled"))){
const err19 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema7.properties.rows.items.properties.status.enum},schema:schema7.properties.rows.items.properties.status.enum,parentSchema:schema7.properties.rows.items.properties.status,data:data8};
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
if(data1.clientId !== undefined){
let data9 = data1.clientId;
const _errs21 = errors;
if((typeof data9 !== "string") && (data9 !== null)){
const err20 = {instancePath:instancePath+"/rows/" + i0+"/clientId",schemaPath:"#/properties/rows/items/properties/clientId/type",keyword:"type",params:{type: schema7.properties.rows.items.properties.clientId.type},schema:schema7.properties.rows.items.properties.clientId.type,parentSchema:schema7.properties.rows.items.properties.clientId,data:data9};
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
}
}
else {
const err21 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema7.properties.rows.items.type,parentSchema:schema7.properties.rows.items,data:data1};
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
const err22 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema7.properties.rows.type,parentSchema:schema7.properties.rows,data:data0};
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
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_change_erase_record = validate8;
const schema8 = {"type":"object","required":["resource","record_id"],"properties":{"resource":{"type":"string"},"record_id":{"type":"string"}},"additionalProperties":false};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.resource === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "resource"},schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.record_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "record_id"},schema:schema8.required,parentSchema:schema8,data};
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
if(!((key0 === "resource") || (key0 === "record_id"))){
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
if(data.resource !== undefined){
let data0 = data.resource;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "string"},schema:schema8.properties.resource.type,parentSchema:schema8.properties.resource,data:data0};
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
if(data.record_id !== undefined){
let data1 = data.record_id;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/record_id",schemaPath:"#/properties/record_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.record_id.type,parentSchema:schema8.properties.record_id,data:data1};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate8.errors = vErrors;
return errors === 0;
}

export const input_change_list = validate9;
const schema9 = {"type":"object","properties":{"resource":{"type":"string"},"record_id":{"type":"string"},"action":{"type":"string","enum":["created","updated","deleted"]},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"member_id":{"type":"string"},"receipt_id":{"type":"string"},"key_id":{"type":"string"},"run_id":{"type":"string"},"import_id":{"type":"string"},"undo_id":{"type":"string"},"conflicts_of":{"type":"string"},"order":{"type":"string","enum":["at","-at"]},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func7.call(schema9.properties, key0))){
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
if(data.resource !== undefined){
let data0 = data.resource;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/resource",schemaPath:"#/properties/resource/type",keyword:"type",params:{type: "string"},schema:schema9.properties.resource.type,parentSchema:schema9.properties.resource,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.record_id !== undefined){
let data1 = data.record_id;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/record_id",schemaPath:"#/properties/record_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.record_id.type,parentSchema:schema9.properties.record_id,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs5 = errors;
var valid0 = _errs4 === errors;
}
if(data.action !== undefined){
let data2 = data.action;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/type",keyword:"type",params:{type: "string"},schema:schema9.properties.action.type,parentSchema:schema9.properties.action,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema9.properties.action.enum;
if(!(((data2 === "created") || (data2 === "updated")) || (data2 === "deleted"))){
const err4 = {instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema9.properties.action.enum},schema:schema9.properties.action.enum,parentSchema:schema9.properties.action,data:data2};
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
if(data.since !== undefined){
let data3 = data.since;
const _errs8 = errors;
const _errs9 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats0(data3))){
const err5 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema9.properties.since,data:data3};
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
const err6 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema9.properties.since.type,parentSchema:schema9.properties.since,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.until !== undefined){
let data4 = data.until;
const _errs10 = errors;
const _errs11 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats0(data4))){
const err7 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema9.properties.until,data:data4};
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
const err8 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema9.properties.until.type,parentSchema:schema9.properties.until,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.member_id !== undefined){
let data5 = data.member_id;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err9 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.member_id.type,parentSchema:schema9.properties.member_id,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.receipt_id !== undefined){
let data6 = data.receipt_id;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err10 = {instancePath:instancePath+"/receipt_id",schemaPath:"#/properties/receipt_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.receipt_id.type,parentSchema:schema9.properties.receipt_id,data:data6};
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
}
if(data.key_id !== undefined){
let data7 = data.key_id;
const _errs16 = errors;
if(typeof data7 !== "string"){
const err11 = {instancePath:instancePath+"/key_id",schemaPath:"#/properties/key_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.key_id.type,parentSchema:schema9.properties.key_id,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs17 = errors;
var valid0 = _errs16 === errors;
}
if(data.run_id !== undefined){
let data8 = data.run_id;
const _errs18 = errors;
if(typeof data8 !== "string"){
const err12 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.run_id.type,parentSchema:schema9.properties.run_id,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs19 = errors;
var valid0 = _errs18 === errors;
}
if(data.import_id !== undefined){
let data9 = data.import_id;
const _errs20 = errors;
if(typeof data9 !== "string"){
const err13 = {instancePath:instancePath+"/import_id",schemaPath:"#/properties/import_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.import_id.type,parentSchema:schema9.properties.import_id,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs21 = errors;
var valid0 = _errs20 === errors;
}
if(data.undo_id !== undefined){
let data10 = data.undo_id;
const _errs22 = errors;
if(typeof data10 !== "string"){
const err14 = {instancePath:instancePath+"/undo_id",schemaPath:"#/properties/undo_id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.undo_id.type,parentSchema:schema9.properties.undo_id,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs23 = errors;
var valid0 = _errs22 === errors;
}
if(data.conflicts_of !== undefined){
let data11 = data.conflicts_of;
const _errs24 = errors;
if(typeof data11 !== "string"){
const err15 = {instancePath:instancePath+"/conflicts_of",schemaPath:"#/properties/conflicts_of/type",keyword:"type",params:{type: "string"},schema:schema9.properties.conflicts_of.type,parentSchema:schema9.properties.conflicts_of,data:data11};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs25 = errors;
var valid0 = _errs24 === errors;
}
if(data.order !== undefined){
let data12 = data.order;
const _errs26 = errors;
if(typeof data12 !== "string"){
const err16 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema9.properties.order.type,parentSchema:schema9.properties.order,data:data12};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs27 = errors;
const vSchema1 = schema9.properties.order.enum;
if(!((data12 === "at") || (data12 === "-at"))){
const err17 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema9.properties.order.enum},schema:schema9.properties.order.enum,parentSchema:schema9.properties.order,data:data12};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid0 = _errs26 === errors;
}
let data13 = data.limit;
const _errs28 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err18 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema9.properties.limit.type,parentSchema:schema9.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs29 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 200 || isNaN(data13)){
const err19 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema9.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err20 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema9.properties.limit,data:data13};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
var valid0 = _errs28 === errors;
if(data.cursor !== undefined){
let data14 = data.cursor;
const _errs30 = errors;
if(typeof data14 !== "string"){
const err21 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema9.properties.cursor.type,parentSchema:schema9.properties.cursor,data:data14};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs31 = errors;
var valid0 = _errs30 === errors;
}
}
else {
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}

export const input_change_list_activity = validate10;
const schema10 = {"type":"object","properties":{"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"key_id":{"type":"string"},"member_id":{"type":"string"},"kind":{"type":"string","enum":["key","run","import","undo","member"]},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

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
if(!(((((((key0 === "since") || (key0 === "until")) || (key0 === "key_id")) || (key0 === "member_id")) || (key0 === "kind")) || (key0 === "limit")) || (key0 === "cursor"))){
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
if(data.since !== undefined){
let data0 = data.since;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err1 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema10.properties.since,data:data0};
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
const err2 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema10.properties.since.type,parentSchema:schema10.properties.since,data:data0};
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
if(data.until !== undefined){
let data1 = data.until;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err3 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema10.properties.until,data:data1};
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
const err4 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema10.properties.until.type,parentSchema:schema10.properties.until,data:data1};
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
if(data.key_id !== undefined){
let data2 = data.key_id;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/key_id",schemaPath:"#/properties/key_id/type",keyword:"type",params:{type: "string"},schema:schema10.properties.key_id.type,parentSchema:schema10.properties.key_id,data:data2};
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
if(data.member_id !== undefined){
let data3 = data.member_id;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/type",keyword:"type",params:{type: "string"},schema:schema10.properties.member_id.type,parentSchema:schema10.properties.member_id,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.kind !== undefined){
let data4 = data.kind;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema10.properties.kind.type,parentSchema:schema10.properties.kind,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema10.properties.kind.enum;
if(!(((((data4 === "key") || (data4 === "run")) || (data4 === "import")) || (data4 === "undo")) || (data4 === "member"))){
const err8 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema10.properties.kind.enum},schema:schema10.properties.kind.enum,parentSchema:schema10.properties.kind,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var valid0 = _errs10 === errors;
}
let data5 = data.limit;
const _errs12 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err9 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema10.properties.limit.type,parentSchema:schema10.properties.limit,data:data5};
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
const err10 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema10.properties.limit,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err11 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema10.properties.limit,data:data5};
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
const err12 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema10.properties.cursor.type,parentSchema:schema10.properties.cursor,data:data6};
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
const err13 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

export const input_change_list_in_words = validate11;
const schema11 = {"type":"object","properties":{"record_id":{"type":"string"},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"key_id":{"type":"string"},"member_id":{"type":"string"},"run_id":{"type":"string"},"import_id":{"type":"string"},"undo_id":{"type":"string"},"conflicts_of":{"type":"string"},"is_undoable":{"const":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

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
if(!(func7.call(schema11.properties, key0))){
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
if(data.record_id !== undefined){
let data0 = data.record_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/record_id",schemaPath:"#/properties/record_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.record_id.type,parentSchema:schema11.properties.record_id,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.since !== undefined){
let data1 = data.since;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err2 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema11.properties.since,data:data1};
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
const err3 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema11.properties.since.type,parentSchema:schema11.properties.since,data:data1};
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
if(data.until !== undefined){
let data2 = data.until;
const _errs6 = errors;
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err4 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema11.properties.until,data:data2};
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
const err5 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema11.properties.until.type,parentSchema:schema11.properties.until,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.key_id !== undefined){
let data3 = data.key_id;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/key_id",schemaPath:"#/properties/key_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.key_id.type,parentSchema:schema11.properties.key_id,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.member_id !== undefined){
let data4 = data.member_id;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.member_id.type,parentSchema:schema11.properties.member_id,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
}
if(data.run_id !== undefined){
let data5 = data.run_id;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err8 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.run_id.type,parentSchema:schema11.properties.run_id,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.import_id !== undefined){
let data6 = data.import_id;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err9 = {instancePath:instancePath+"/import_id",schemaPath:"#/properties/import_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.import_id.type,parentSchema:schema11.properties.import_id,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
if(data.undo_id !== undefined){
let data7 = data.undo_id;
const _errs16 = errors;
if(typeof data7 !== "string"){
const err10 = {instancePath:instancePath+"/undo_id",schemaPath:"#/properties/undo_id/type",keyword:"type",params:{type: "string"},schema:schema11.properties.undo_id.type,parentSchema:schema11.properties.undo_id,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs17 = errors;
var valid0 = _errs16 === errors;
}
if(data.conflicts_of !== undefined){
let data8 = data.conflicts_of;
const _errs18 = errors;
if(typeof data8 !== "string"){
const err11 = {instancePath:instancePath+"/conflicts_of",schemaPath:"#/properties/conflicts_of/type",keyword:"type",params:{type: "string"},schema:schema11.properties.conflicts_of.type,parentSchema:schema11.properties.conflicts_of,data:data8};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs19 = errors;
var valid0 = _errs18 === errors;
}
if(data.is_undoable !== undefined){
let data9 = data.is_undoable;
const _errs20 = errors;
if(true !== data9){
const err12 = {instancePath:instancePath+"/is_undoable",schemaPath:"#/properties/is_undoable/const",keyword:"const",params:{allowedValue: true},schema:true,parentSchema:schema11.properties.is_undoable,data:data9};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs20 === errors;
}
let data10 = data.limit;
const _errs21 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err13 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.limit.type,parentSchema:schema11.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs22 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 200 || isNaN(data10)){
const err14 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema11.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err15 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema11.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
var valid0 = _errs21 === errors;
if(data.cursor !== undefined){
let data11 = data.cursor;
const _errs23 = errors;
if(typeof data11 !== "string"){
const err16 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema11.properties.cursor.type,parentSchema:schema11.properties.cursor,data:data11};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs24 = errors;
var valid0 = _errs23 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data};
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

export const input_change_propose_undo = validate12;
const schema12 = {"type":"object","properties":{"receipt_ids":{"type":"array","minItems":1,"maxItems":1000,"items":{"type":"string"}},"key_id":{"type":"string"},"run_id":{"type":"string"},"import_id":{"type":"string"},"undo_id":{"type":"string"},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"}},"additionalProperties":false};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!(((((((key0 === "receipt_ids") || (key0 === "key_id")) || (key0 === "run_id")) || (key0 === "import_id")) || (key0 === "undo_id")) || (key0 === "since")) || (key0 === "until"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.receipt_ids !== undefined){
let data0 = data.receipt_ids;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 1000){
const err1 = {instancePath:instancePath+"/receipt_ids",schemaPath:"#/properties/receipt_ids/maxItems",keyword:"maxItems",params:{limit: 1000},schema:1000,parentSchema:schema12.properties.receipt_ids,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/receipt_ids",schemaPath:"#/properties/receipt_ids/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema12.properties.receipt_ids,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const most1 = errors + 5000;
if(data0.length <= 6000){
let valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data1 = data0[i0];
const _errs4 = errors;
if(typeof data1 !== "string"){
const err3 = {instancePath:instancePath+"/receipt_ids/" + i0,schemaPath:"#/properties/receipt_ids/items/type",keyword:"type",params:{type: "string"},schema:schema12.properties.receipt_ids.items.type,parentSchema:schema12.properties.receipt_ids.items,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs5 = errors;
var valid1 = _errs4 === errors;
if(!valid1){
valid2 = false;
}
}
}
}
else {
const err4 = {instancePath:instancePath+"/receipt_ids",schemaPath:"#/properties/receipt_ids/type",keyword:"type",params:{type: "array"},schema:schema12.properties.receipt_ids.type,parentSchema:schema12.properties.receipt_ids,data:data0};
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
if(data.key_id !== undefined){
let data2 = data.key_id;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/key_id",schemaPath:"#/properties/key_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.key_id.type,parentSchema:schema12.properties.key_id,data:data2};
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
if(data.run_id !== undefined){
let data3 = data.run_id;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.run_id.type,parentSchema:schema12.properties.run_id,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.import_id !== undefined){
let data4 = data.import_id;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/import_id",schemaPath:"#/properties/import_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.import_id.type,parentSchema:schema12.properties.import_id,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
}
if(data.undo_id !== undefined){
let data5 = data.undo_id;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err8 = {instancePath:instancePath+"/undo_id",schemaPath:"#/properties/undo_id/type",keyword:"type",params:{type: "string"},schema:schema12.properties.undo_id.type,parentSchema:schema12.properties.undo_id,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.since !== undefined){
let data6 = data.since;
const _errs14 = errors;
const _errs15 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats0(data6))){
const err9 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema12.properties.since,data:data6};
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
const err10 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema12.properties.since.type,parentSchema:schema12.properties.since,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid0 = _errs14 === errors;
}
if(data.until !== undefined){
let data7 = data.until;
const _errs16 = errors;
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats0(data7))){
const err11 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema12.properties.until,data:data7};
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
const err12 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema12.properties.until.type,parentSchema:schema12.properties.until,data:data7};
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
}
else {
const err13 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}

export const input_describe_tool = validate13;
const schema13 = {"type":"object","required":["tool"],"properties":{"tool":{"type":"string","maxLength":60},"variant":{"type":"string","maxLength":200}},"additionalProperties":false};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tool === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "tool"},schema:schema13.required,parentSchema:schema13,data};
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
if(!((key0 === "tool") || (key0 === "variant"))){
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
if(data.tool !== undefined){
let data0 = data.tool;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 120){
const err2 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema13.properties.tool,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
if(func0(data0) > 60){
const err3 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/maxLength",keyword:"maxLength",params:{limit: 60},schema:60,parentSchema:schema13.properties.tool,data:data0};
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
const err4 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "string"},schema:schema13.properties.tool.type,parentSchema:schema13.properties.tool,data:data0};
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
if(data.variant !== undefined){
let data1 = data.variant;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length > 400){
const err5 = {instancePath:instancePath+"/variant",schemaPath:"#/properties/variant/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema13.properties.variant,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(func0(data1) > 200){
const err6 = {instancePath:instancePath+"/variant",schemaPath:"#/properties/variant/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema13.properties.variant,data:data1};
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
const err7 = {instancePath:instancePath+"/variant",schemaPath:"#/properties/variant/type",keyword:"type",params:{type: "string"},schema:schema13.properties.variant.type,parentSchema:schema13.properties.variant,data:data1};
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
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

export const input_receipt_list = validate14;
const schema14 = {"type":"object","properties":{"tool":{"type":"string"},"outcome":{"type":"string","enum":["ok","approval_required","described","refused","failed"]},"door":{"type":"string","enum":["api","first_party","mcp","agent","console","operator"]},"key_id":{"type":"string"},"run_id":{"type":"string"},"member_id":{"type":"string"},"request_id":{"type":"string"},"since":{"type":"string","format":"date-time"},"until":{"type":"string","format":"date-time"},"hide_console_reads":{"type":"boolean"},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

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
if(!(func7.call(schema14.properties, key0))){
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
if(data.tool !== undefined){
let data0 = data.tool;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "string"},schema:schema14.properties.tool.type,parentSchema:schema14.properties.tool,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.outcome !== undefined){
let data1 = data.outcome;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/type",keyword:"type",params:{type: "string"},schema:schema14.properties.outcome.type,parentSchema:schema14.properties.outcome,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema14.properties.outcome.enum;
if(!(((((data1 === "ok") || (data1 === "approval_required")) || (data1 === "described")) || (data1 === "refused")) || (data1 === "failed"))){
const err3 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema14.properties.outcome.enum},schema:schema14.properties.outcome.enum,parentSchema:schema14.properties.outcome,data:data1};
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
if(data.door !== undefined){
let data2 = data.door;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/door",schemaPath:"#/properties/door/type",keyword:"type",params:{type: "string"},schema:schema14.properties.door.type,parentSchema:schema14.properties.door,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs7 = errors;
const vSchema1 = schema14.properties.door.enum;
if(!((((((data2 === "api") || (data2 === "first_party")) || (data2 === "mcp")) || (data2 === "agent")) || (data2 === "console")) || (data2 === "operator"))){
const err5 = {instancePath:instancePath+"/door",schemaPath:"#/properties/door/enum",keyword:"enum",params:{allowedValues: schema14.properties.door.enum},schema:schema14.properties.door.enum,parentSchema:schema14.properties.door,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs6 === errors;
}
if(data.key_id !== undefined){
let data3 = data.key_id;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/key_id",schemaPath:"#/properties/key_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.key_id.type,parentSchema:schema14.properties.key_id,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs9 = errors;
var valid0 = _errs8 === errors;
}
if(data.run_id !== undefined){
let data4 = data.run_id;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err7 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.run_id.type,parentSchema:schema14.properties.run_id,data:data4};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs11 = errors;
var valid0 = _errs10 === errors;
}
if(data.member_id !== undefined){
let data5 = data.member_id;
const _errs12 = errors;
if(typeof data5 !== "string"){
const err8 = {instancePath:instancePath+"/member_id",schemaPath:"#/properties/member_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.member_id.type,parentSchema:schema14.properties.member_id,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs13 = errors;
var valid0 = _errs12 === errors;
}
if(data.request_id !== undefined){
let data6 = data.request_id;
const _errs14 = errors;
if(typeof data6 !== "string"){
const err9 = {instancePath:instancePath+"/request_id",schemaPath:"#/properties/request_id/type",keyword:"type",params:{type: "string"},schema:schema14.properties.request_id.type,parentSchema:schema14.properties.request_id,data:data6};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs15 = errors;
var valid0 = _errs14 === errors;
}
if(data.since !== undefined){
let data7 = data.since;
const _errs16 = errors;
const _errs17 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
}
if(typeof data7 === "string"){
if(!(formats0(data7))){
const err10 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema14.properties.since,data:data7};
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
const err11 = {instancePath:instancePath+"/since",schemaPath:"#/properties/since/type",keyword:"type",params:{type: "string"},schema:schema14.properties.since.type,parentSchema:schema14.properties.since,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.until !== undefined){
let data8 = data.until;
const _errs18 = errors;
const _errs19 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
}
if(typeof data8 === "string"){
if(!(formats0(data8))){
const err12 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema14.properties.until,data:data8};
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
const err13 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema14.properties.until.type,parentSchema:schema14.properties.until,data:data8};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid0 = _errs18 === errors;
}
if(data.hide_console_reads !== undefined){
let data9 = data.hide_console_reads;
const _errs20 = errors;
if(typeof data9 !== "boolean"){
const err14 = {instancePath:instancePath+"/hide_console_reads",schemaPath:"#/properties/hide_console_reads/type",keyword:"type",params:{type: "boolean"},schema:schema14.properties.hide_console_reads.type,parentSchema:schema14.properties.hide_console_reads,data:data9};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs21 = errors;
var valid0 = _errs20 === errors;
}
let data10 = data.limit;
const _errs22 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err15 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema14.properties.limit.type,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs23 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 200 || isNaN(data10)){
const err16 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err17 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema14.properties.limit,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
var valid0 = _errs22 === errors;
if(data.cursor !== undefined){
let data11 = data.cursor;
const _errs24 = errors;
if(typeof data11 !== "string"){
const err18 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema14.properties.cursor.type,parentSchema:schema14.properties.cursor,data:data11};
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
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate14.errors = vErrors;
return errors === 0;
}

export const input_result_read = validate15;
const schema15 = {"type":"object","required":["continuation"],"properties":{"continuation":{"type":"string"},"offset":{"type":"integer","minimum":0,"default":0,"maximum":9007199254740991}},"additionalProperties":false};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.offset === undefined){
data.offset = 0;
}
if(data.continuation === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "continuation"},schema:schema15.required,parentSchema:schema15,data};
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
if(!((key0 === "continuation") || (key0 === "offset"))){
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
if(data.continuation !== undefined){
let data0 = data.continuation;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/continuation",schemaPath:"#/properties/continuation/type",keyword:"type",params:{type: "string"},schema:schema15.properties.continuation.type,parentSchema:schema15.properties.continuation,data:data0};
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
let data1 = data.offset;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err3 = {instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type: "integer"},schema:schema15.properties.offset.type,parentSchema:schema15.properties.offset,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err4 = {instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema15.properties.offset,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema15.properties.offset,data:data1};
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
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

export const input_search_tools = validate16;
const schema16 = {"type":"object","required":["query"],"properties":{"query":{"type":"string","maxLength":512}},"additionalProperties":false};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.query === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "query"},schema:schema16.required,parentSchema:schema16,data};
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
if(!(key0 === "query")){
if(!(errors < most0)){
break;
}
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
if(data.query !== undefined){
let data0 = data.query;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 1024){
const err2 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema16.properties.query,data:data0};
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
const err3 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema16.properties.query,data:data0};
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
const err4 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type: "string"},schema:schema16.properties.query.type,parentSchema:schema16.properties.query,data:data0};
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
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate16.errors = vErrors;
return errors === 0;
}

export const input_work_item_create = validate17;
const schema17 = {"type":"object","required":["title"],"properties":{"title":{"type":"string","minLength":1},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["todo","in_progress","done","cancelled"],"default":"todo"},"due_date":{"type":["string","null"],"format":"date"},"clientId":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};
const formats48 = formats.date;

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.status === undefined){
data.status = "todo";
}
if(data.title === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},schema:schema17.required,parentSchema:schema17,data};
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
if(!((((((key0 === "title") || (key0 === "description")) || (key0 === "status")) || (key0 === "due_date")) || (key0 === "clientId")) || (key0 === "external_id"))){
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
if(data.title !== undefined){
let data0 = data.title;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema17.properties.title,data:data0};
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
const err3 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema17.properties.title.type,parentSchema:schema17.properties.title,data:data0};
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
if(data.description !== undefined){
let data1 = data.description;
const _errs4 = errors;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema17.properties.description.type},schema:schema17.properties.description.type,parentSchema:schema17.properties.description,data:data1};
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
let data2 = data.status;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema17.properties.status.type,parentSchema:schema17.properties.status,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema17.properties.status.enum;
if(!((((data2 === "todo") || (data2 === "in_progress")) || (data2 === "done")) || (data2 === "cancelled"))){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema17.properties.status.enum},schema:schema17.properties.status.enum,parentSchema:schema17.properties.status,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs6 === errors;
if(data.due_date !== undefined){
let data3 = data.due_date;
const _errs8 = errors;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/type",keyword:"type",params:{type: schema17.properties.due_date.type},schema:schema17.properties.due_date.type,parentSchema:schema17.properties.due_date,data:data3};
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
if(!(formats48(data3))){
const err8 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema17.properties.due_date,data:data3};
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
if(data.clientId !== undefined){
let data4 = data.clientId;
const _errs10 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err9 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema17.properties.clientId.type},schema:schema17.properties.clientId.type,parentSchema:schema17.properties.clientId,data:data4};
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
if(data.external_id !== undefined){
let data5 = data.external_id;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err10 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema17.properties.external_id.type},schema:schema17.properties.external_id.type,parentSchema:schema17.properties.external_id,data:data5};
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
const err11 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema17.properties.external_id,data:data5};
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
const err12 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema17.properties.external_id,data:data5};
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
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema17.properties.external_id,data:data5};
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
const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

export const input_work_item_delete = validate18;
const schema18 = {"type":"object","required":["work_item_id"],"properties":{"work_item_id":{"type":"string"}},"additionalProperties":false};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.work_item_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "work_item_id"},schema:schema18.required,parentSchema:schema18,data};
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
if(!(key0 === "work_item_id")){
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
if(data.work_item_id !== undefined){
let data0 = data.work_item_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/work_item_id",schemaPath:"#/properties/work_item_id/type",keyword:"type",params:{type: "string"},schema:schema18.properties.work_item_id.type,parentSchema:schema18.properties.work_item_id,data:data0};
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
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate18.errors = vErrors;
return errors === 0;
}

export const input_work_item_export = validate19;
const schema19 = {"type":"object","properties":{"format":{"type":"string","enum":["csv","json"],"default":"csv"},"where":{"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},{"type":"array","items":{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},"minItems":1,"maxItems":100}]},"due_by":{"type":"string","format":"date"},"search":{"type":"string"}},"additionalProperties":false}},"additionalProperties":false};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
let data0 = data.format;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "string"},schema:schema19.properties.format.type,parentSchema:schema19.properties.format,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema19.properties.format.enum;
if(!((data0 === "csv") || (data0 === "json"))){
const err2 = {instancePath:instancePath+"/format",schemaPath:"#/properties/format/enum",keyword:"enum",params:{allowedValues: schema19.properties.format.enum},schema:schema19.properties.format.enum,parentSchema:schema19.properties.format,data:data0};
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
if(!(func7.call(schema19.properties.where.properties, key1))){
if(!(errors < most1)){
break;
}
const err3 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema19.properties.where,data:data1};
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
if(!(formats0(data2))){
const err4 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema19.properties.where.properties.updated_since,data:data2};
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
const err5 = {instancePath:instancePath+"/where/updated_since",schemaPath:"#/properties/where/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.updated_since.type,parentSchema:schema19.properties.where.properties.updated_since,data:data2};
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
if(data1.due_date !== undefined){
let data3 = data1.due_date;
const _errs9 = errors;
const _errs10 = errors;
if(data3 !== null){
let valid2 = false;
var _valid0 = false;
if(!(typeof data3 !== "string")){
const _errs11 = errors;
const _errs12 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats48(data3))){
const err6 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema19.properties.where.properties.due_date.anyOf[0],data:data3};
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
const err7 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.due_date.anyOf[0].type,parentSchema:schema19.properties.where.properties.due_date.anyOf[0],data:data3};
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
const err8 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.where.properties.due_date.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.where.properties.due_date.anyOf[1],data:data3};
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
const _errs16 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats48(data4))){
const err10 = {instancePath:instancePath+"/where/due_date/" + i0,schemaPath:"#/properties/where/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema19.properties.where.properties.due_date.anyOf[1].items,data:data4};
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
const err11 = {instancePath:instancePath+"/where/due_date/" + i0,schemaPath:"#/properties/where/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.due_date.anyOf[1].items.type,parentSchema:schema19.properties.where.properties.due_date.anyOf[1].items,data:data4};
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
const err12 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.where.properties.due_date.anyOf[1].type,parentSchema:schema19.properties.where.properties.due_date.anyOf[1],data:data3};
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
var _valid0 = false;
if(!(data3 !== null)){
const _errs17 = errors;
if(data3 !== null){
const err13 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema19.properties.where.properties.due_date.anyOf[2].type,parentSchema:schema19.properties.where.properties.due_date.anyOf[2],data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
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
const err14 = {instancePath:instancePath+"/where/due_date",schemaPath:"#/properties/where/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.where.properties.due_date.anyOf,parentSchema:schema19.properties.where.properties.due_date,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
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
if(data1.due_date_from !== undefined){
let data5 = data1.due_date_from;
const _errs19 = errors;
const _errs20 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats48(data5))){
const err15 = {instancePath:instancePath+"/where/due_date_from",schemaPath:"#/properties/where/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema19.properties.where.properties.due_date_from,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/where/due_date_from",schemaPath:"#/properties/where/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.due_date_from.type,parentSchema:schema19.properties.where.properties.due_date_from,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid1 = _errs19 === errors;
}
if(data1.due_date_to !== undefined){
let data6 = data1.due_date_to;
const _errs21 = errors;
const _errs22 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats48(data6))){
const err17 = {instancePath:instancePath+"/where/due_date_to",schemaPath:"#/properties/where/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema19.properties.where.properties.due_date_to,data:data6};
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
const err18 = {instancePath:instancePath+"/where/due_date_to",schemaPath:"#/properties/where/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.due_date_to.type,parentSchema:schema19.properties.where.properties.due_date_to,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid1 = _errs21 === errors;
}
if(data1.clientId !== undefined){
let data7 = data1.clientId;
const _errs23 = errors;
const _errs24 = errors;
if(typeof data7 !== "string"){
let valid5 = false;
var _valid1 = false;
if(!(typeof data7 !== "string")){
const _errs25 = errors;
if(typeof data7 !== "string"){
const err19 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.clientId.anyOf[0].type,parentSchema:schema19.properties.where.properties.clientId.anyOf[0],data:data7};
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
var _valid1 = false;
if(!(!(Array.isArray(data7)))){
const _errs27 = errors;
const _errs28 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err20 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.where.properties.clientId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data7.length < 1){
const err21 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.where.properties.clientId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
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
const _errs29 = errors;
if(typeof data8 !== "string"){
const err22 = {instancePath:instancePath+"/where/clientId/" + i1,schemaPath:"#/properties/where/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.clientId.anyOf[1].items.type,parentSchema:schema19.properties.where.properties.clientId.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs30 = errors;
var valid6 = _errs29 === errors;
if(!valid6){
valid7 = false;
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.where.properties.clientId.anyOf[1].type,parentSchema:schema19.properties.where.properties.clientId.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var _valid1 = _errs27 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
var _valid1 = false;
if(!(data7 !== null)){
const _errs31 = errors;
if(data7 !== null){
const err24 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema19.properties.where.properties.clientId.anyOf[2].type,parentSchema:schema19.properties.where.properties.clientId.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs32 = errors;
var _valid1 = _errs31 === errors;
}
valid5 = valid5 || _valid1;
if(!valid5){
}
}
}
if(!valid5){
const err25 = {instancePath:instancePath+"/where/clientId",schemaPath:"#/properties/where/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.where.properties.clientId.anyOf,parentSchema:schema19.properties.where.properties.clientId,data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
else {
errors = _errs24;
if(vErrors !== null){
if(_errs24){
vErrors.length = _errs24;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs23 === errors;
}
if(data1.external_id !== undefined){
let data9 = data1.external_id;
const _errs33 = errors;
const _errs34 = errors;
if(typeof data9 !== "string"){
let valid8 = false;
var _valid2 = false;
if(!(typeof data9 !== "string")){
const _errs35 = errors;
if(typeof data9 !== "string"){
const err26 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.external_id.anyOf[0].type,parentSchema:schema19.properties.where.properties.external_id.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs36 = errors;
var _valid2 = _errs35 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(!(Array.isArray(data9)))){
const _errs37 = errors;
const _errs38 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err27 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.where.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data9.length < 1){
const err28 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.where.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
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
const _errs39 = errors;
if(typeof data10 !== "string"){
const err29 = {instancePath:instancePath+"/where/external_id/" + i2,schemaPath:"#/properties/where/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.external_id.anyOf[1].items.type,parentSchema:schema19.properties.where.properties.external_id.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs40 = errors;
var valid9 = _errs39 === errors;
if(!valid9){
valid10 = false;
}
}
}
}
else {
const err30 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.where.properties.external_id.anyOf[1].type,parentSchema:schema19.properties.where.properties.external_id.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var _valid2 = _errs37 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
var _valid2 = false;
if(!(data9 !== null)){
const _errs41 = errors;
if(data9 !== null){
const err31 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema19.properties.where.properties.external_id.anyOf[2].type,parentSchema:schema19.properties.where.properties.external_id.anyOf[2],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs42 = errors;
var _valid2 = _errs41 === errors;
}
valid8 = valid8 || _valid2;
if(!valid8){
}
}
}
if(!valid8){
const err32 = {instancePath:instancePath+"/where/external_id",schemaPath:"#/properties/where/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.where.properties.external_id.anyOf,parentSchema:schema19.properties.where.properties.external_id,data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
else {
errors = _errs34;
if(vErrors !== null){
if(_errs34){
vErrors.length = _errs34;
}
else {
vErrors = null;
}
}
}
}
var valid1 = _errs33 === errors;
}
if(data1.status !== undefined){
let data11 = data1.status;
const _errs43 = errors;
const _errs44 = errors;
if(true){
let valid11 = false;
var _valid3 = false;
if(!(typeof data11 !== "string")){
const _errs45 = errors;
if(typeof data11 !== "string"){
const err33 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.status.anyOf[0].type,parentSchema:schema19.properties.where.properties.status.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs46 = errors;
const vSchema1 = schema19.properties.where.properties.status.anyOf[0].enum;
if(!((((((data11 === "todo") || (data11 === "in_progress")) || (data11 === "done")) || (data11 === "cancelled")) || (data11 === "open")) || (data11 === "overdue"))){
const err34 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema19.properties.where.properties.status.anyOf[0].enum},schema:schema19.properties.where.properties.status.anyOf[0].enum,parentSchema:schema19.properties.where.properties.status.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var _valid3 = _errs45 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
var _valid3 = false;
if(!(!(Array.isArray(data11)))){
const _errs47 = errors;
const _errs48 = errors;
if(Array.isArray(data11)){
if(data11.length > 100){
const err35 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema19.properties.where.properties.status.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data11.length < 1){
const err36 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema19.properties.where.properties.status.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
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
const _errs49 = errors;
if(typeof data12 !== "string"){
const err37 = {instancePath:instancePath+"/where/status/" + i3,schemaPath:"#/properties/where/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.status.anyOf[1].items.type,parentSchema:schema19.properties.where.properties.status.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
const _errs50 = errors;
const vSchema2 = schema19.properties.where.properties.status.anyOf[1].items.enum;
if(!((((((data12 === "todo") || (data12 === "in_progress")) || (data12 === "done")) || (data12 === "cancelled")) || (data12 === "open")) || (data12 === "overdue"))){
const err38 = {instancePath:instancePath+"/where/status/" + i3,schemaPath:"#/properties/where/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema19.properties.where.properties.status.anyOf[1].items.enum},schema:schema19.properties.where.properties.status.anyOf[1].items.enum,parentSchema:schema19.properties.where.properties.status.anyOf[1].items,data:data12};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var valid12 = _errs49 === errors;
if(!valid12){
valid13 = false;
}
}
}
}
else {
const err39 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema19.properties.where.properties.status.anyOf[1].type,parentSchema:schema19.properties.where.properties.status.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var _valid3 = _errs47 === errors;
}
valid11 = valid11 || _valid3;
if(!valid11){
}
}
if(!valid11){
const err40 = {instancePath:instancePath+"/where/status",schemaPath:"#/properties/where/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema19.properties.where.properties.status.anyOf,parentSchema:schema19.properties.where.properties.status,data:data11};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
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
if(data1.due_by !== undefined){
let data13 = data1.due_by;
const _errs51 = errors;
const _errs52 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
}
if(typeof data13 === "string"){
if(!(formats48(data13))){
const err41 = {instancePath:instancePath+"/where/due_by",schemaPath:"#/properties/where/properties/due_by/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema19.properties.where.properties.due_by,data:data13};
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
const err42 = {instancePath:instancePath+"/where/due_by",schemaPath:"#/properties/where/properties/due_by/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.due_by.type,parentSchema:schema19.properties.where.properties.due_by,data:data13};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid1 = _errs51 === errors;
}
if(data1.search !== undefined){
let data14 = data1.search;
const _errs53 = errors;
if(typeof data14 !== "string"){
const err43 = {instancePath:instancePath+"/where/search",schemaPath:"#/properties/where/properties/search/type",keyword:"type",params:{type: "string"},schema:schema19.properties.where.properties.search.type,parentSchema:schema19.properties.where.properties.search,data:data14};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs54 = errors;
var valid1 = _errs53 === errors;
}
}
else {
const err44 = {instancePath:instancePath+"/where",schemaPath:"#/properties/where/type",keyword:"type",params:{type: "object"},schema:schema19.properties.where.type,parentSchema:schema19.properties.where,data:data1};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid0 = _errs4 === errors;
}
}
else {
const err45 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
validate19.errors = vErrors;
return errors === 0;
}

export const input_work_item_list = validate20;
const schema20 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},{"type":"array","items":{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},"minItems":1,"maxItems":100}]},"due_by":{"type":"string","format":"date"},"search":{"type":"string"},"order":{"type":"string","enum":["created_at","-created_at","updated_at","-updated_at","due_date","-due_date"]},"fields":{"type":"array","items":{"type":"string","enum":["id","title","description","status","due_date","clientId","external_id","created_at","updated_at"]},"minItems":1},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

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
if(!(func7.call(schema20.properties, key0))){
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
if(!(formats0(data0))){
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
if(data.due_date !== undefined){
let data1 = data.due_date;
const _errs4 = errors;
const _errs5 = errors;
if(data1 !== null){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
const _errs7 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats48(data1))){
const err3 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.due_date.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.due_date.anyOf[0].type,parentSchema:schema20.properties.due_date.anyOf[0],data:data1};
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
const err5 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.due_date.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.due_date.anyOf[1],data:data1};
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
const _errs11 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats48(data2))){
const err7 = {instancePath:instancePath+"/due_date/" + i0,schemaPath:"#/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.due_date.anyOf[1].items,data:data2};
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
const err8 = {instancePath:instancePath+"/due_date/" + i0,schemaPath:"#/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.due_date.anyOf[1].items.type,parentSchema:schema20.properties.due_date.anyOf[1].items,data:data2};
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
const err9 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.due_date.anyOf[1].type,parentSchema:schema20.properties.due_date.anyOf[1],data:data1};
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
var _valid0 = false;
if(!(data1 !== null)){
const _errs12 = errors;
if(data1 !== null){
const err10 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.due_date.anyOf[2].type,parentSchema:schema20.properties.due_date.anyOf[2],data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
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
const err11 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.due_date.anyOf,parentSchema:schema20.properties.due_date,data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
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
if(data.due_date_from !== undefined){
let data3 = data.due_date_from;
const _errs14 = errors;
const _errs15 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats48(data3))){
const err12 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.due_date_from,data:data3};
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
const err13 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema20.properties.due_date_from.type,parentSchema:schema20.properties.due_date_from,data:data3};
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
if(data.due_date_to !== undefined){
let data4 = data.due_date_to;
const _errs16 = errors;
const _errs17 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats48(data4))){
const err14 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.due_date_to,data:data4};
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
const err15 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema20.properties.due_date_to.type,parentSchema:schema20.properties.due_date_to,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.clientId !== undefined){
let data5 = data.clientId;
const _errs18 = errors;
const _errs19 = errors;
if(typeof data5 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs20 = errors;
if(typeof data5 !== "string"){
const err16 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.clientId.anyOf[0].type,parentSchema:schema20.properties.clientId.anyOf[0],data:data5};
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
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs22 = errors;
const _errs23 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err17 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5.length < 1){
const err18 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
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
const _errs24 = errors;
if(typeof data6 !== "string"){
const err19 = {instancePath:instancePath+"/clientId/" + i1,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.clientId.anyOf[1].items.type,parentSchema:schema20.properties.clientId.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs25 = errors;
var valid5 = _errs24 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err20 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.clientId.anyOf[1].type,parentSchema:schema20.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var _valid1 = _errs22 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data5 !== null)){
const _errs26 = errors;
if(data5 !== null){
const err21 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.clientId.anyOf[2].type,parentSchema:schema20.properties.clientId.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs27 = errors;
var _valid1 = _errs26 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err22 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.clientId.anyOf,parentSchema:schema20.properties.clientId,data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
errors = _errs19;
if(vErrors !== null){
if(_errs19){
vErrors.length = _errs19;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs18 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs28 = errors;
const _errs29 = errors;
if(typeof data7 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs30 = errors;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.external_id.anyOf[0].type,parentSchema:schema20.properties.external_id.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs31 = errors;
var _valid2 = _errs30 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs32 = errors;
const _errs33 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err24 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data7.length < 1){
const err25 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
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
const _errs34 = errors;
if(typeof data8 !== "string"){
const err26 = {instancePath:instancePath+"/external_id/" + i2,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.external_id.anyOf[1].items.type,parentSchema:schema20.properties.external_id.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs35 = errors;
var valid8 = _errs34 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.external_id.anyOf[1].type,parentSchema:schema20.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var _valid2 = _errs32 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(data7 !== null)){
const _errs36 = errors;
if(data7 !== null){
const err28 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema20.properties.external_id.anyOf[2].type,parentSchema:schema20.properties.external_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const _errs37 = errors;
var _valid2 = _errs36 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
}
if(!valid7){
const err29 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.external_id.anyOf,parentSchema:schema20.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
else {
errors = _errs29;
if(vErrors !== null){
if(_errs29){
vErrors.length = _errs29;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs28 === errors;
}
if(data.status !== undefined){
let data9 = data.status;
const _errs38 = errors;
const _errs39 = errors;
if(true){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs40 = errors;
if(typeof data9 !== "string"){
const err30 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema20.properties.status.anyOf[0].type,parentSchema:schema20.properties.status.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs41 = errors;
const vSchema0 = schema20.properties.status.anyOf[0].enum;
if(!((((((data9 === "todo") || (data9 === "in_progress")) || (data9 === "done")) || (data9 === "cancelled")) || (data9 === "open")) || (data9 === "overdue"))){
const err31 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema20.properties.status.anyOf[0].enum},schema:schema20.properties.status.anyOf[0].enum,parentSchema:schema20.properties.status.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs42 = errors;
const _errs43 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err32 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema20.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data9.length < 1){
const err33 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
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
const _errs44 = errors;
if(typeof data10 !== "string"){
const err34 = {instancePath:instancePath+"/status/" + i3,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.status.anyOf[1].items.type,parentSchema:schema20.properties.status.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs45 = errors;
const vSchema1 = schema20.properties.status.anyOf[1].items.enum;
if(!((((((data10 === "todo") || (data10 === "in_progress")) || (data10 === "done")) || (data10 === "cancelled")) || (data10 === "open")) || (data10 === "overdue"))){
const err35 = {instancePath:instancePath+"/status/" + i3,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema20.properties.status.anyOf[1].items.enum},schema:schema20.properties.status.anyOf[1].items.enum,parentSchema:schema20.properties.status.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid11 = _errs44 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err36 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema20.properties.status.anyOf[1].type,parentSchema:schema20.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var _valid3 = _errs42 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
if(!valid10){
const err37 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema20.properties.status.anyOf,parentSchema:schema20.properties.status,data:data9};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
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
if(data.due_by !== undefined){
let data11 = data.due_by;
const _errs46 = errors;
const _errs47 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats48(data11))){
const err38 = {instancePath:instancePath+"/due_by",schemaPath:"#/properties/due_by/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema20.properties.due_by,data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/due_by",schemaPath:"#/properties/due_by/type",keyword:"type",params:{type: "string"},schema:schema20.properties.due_by.type,parentSchema:schema20.properties.due_by,data:data11};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid0 = _errs46 === errors;
}
if(data.search !== undefined){
let data12 = data.search;
const _errs48 = errors;
if(typeof data12 !== "string"){
const err40 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema20.properties.search.type,parentSchema:schema20.properties.search,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs49 = errors;
var valid0 = _errs48 === errors;
}
if(data.order !== undefined){
let data13 = data.order;
const _errs50 = errors;
if(typeof data13 !== "string"){
const err41 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/type",keyword:"type",params:{type: "string"},schema:schema20.properties.order.type,parentSchema:schema20.properties.order,data:data13};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs51 = errors;
const vSchema2 = schema20.properties.order.enum;
if(!((((((data13 === "created_at") || (data13 === "-created_at")) || (data13 === "updated_at")) || (data13 === "-updated_at")) || (data13 === "due_date")) || (data13 === "-due_date"))){
const err42 = {instancePath:instancePath+"/order",schemaPath:"#/properties/order/enum",keyword:"enum",params:{allowedValues: schema20.properties.order.enum},schema:schema20.properties.order.enum,parentSchema:schema20.properties.order,data:data13};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid0 = _errs50 === errors;
}
if(data.fields !== undefined){
let data14 = data.fields;
const _errs52 = errors;
const _errs53 = errors;
if(Array.isArray(data14)){
if(data14.length < 1){
const err43 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema20.properties.fields,data:data14};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const most5 = errors + 5000;
if(true){
let valid14 = true;
const len4 = data14.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data15 = data14[i4];
const _errs54 = errors;
if(typeof data15 !== "string"){
const err44 = {instancePath:instancePath+"/fields/" + i4,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.fields.items.type,parentSchema:schema20.properties.fields.items,data:data15};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
const _errs55 = errors;
const vSchema3 = schema20.properties.fields.items.enum;
if(!(((((((((data15 === "id") || (data15 === "title")) || (data15 === "description")) || (data15 === "status")) || (data15 === "due_date")) || (data15 === "clientId")) || (data15 === "external_id")) || (data15 === "created_at")) || (data15 === "updated_at"))){
const err45 = {instancePath:instancePath+"/fields/" + i4,schemaPath:"#/properties/fields/items/enum",keyword:"enum",params:{allowedValues: schema20.properties.fields.items.enum},schema:schema20.properties.fields.items.enum,parentSchema:schema20.properties.fields.items,data:data15};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var valid13 = _errs54 === errors;
if(!valid13){
valid14 = false;
}
}
}
}
else {
const err46 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema20.properties.fields.type,parentSchema:schema20.properties.fields,data:data14};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var valid0 = _errs52 === errors;
}
let data16 = data.limit;
const _errs56 = errors;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err47 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema20.properties.limit.type,parentSchema:schema20.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
const _errs57 = errors;
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 200 || isNaN(data16)){
const err48 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema20.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err49 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema20.properties.limit,data:data16};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
var valid0 = _errs56 === errors;
if(data.cursor !== undefined){
let data17 = data.cursor;
const _errs58 = errors;
if(typeof data17 !== "string"){
const err50 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema20.properties.cursor.type,parentSchema:schema20.properties.cursor,data:data17};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
const _errs59 = errors;
var valid0 = _errs58 === errors;
}
}
else {
const err51 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}

export const input_work_item_summary = validate21;
const schema21 = {"type":"object","properties":{"updated_since":{"type":"string","format":"date-time"},"due_date":{"anyOf":[{"type":"string","format":"date"},{"type":"array","items":{"type":"string","format":"date"},"minItems":1,"maxItems":100},{"type":"null"}]},"due_date_from":{"type":"string","format":"date"},"due_date_to":{"type":"string","format":"date"},"clientId":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"external_id":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"},"minItems":1,"maxItems":100},{"type":"null"}]},"status":{"anyOf":[{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},{"type":"array","items":{"type":"string","enum":["todo","in_progress","done","cancelled","open","overdue"]},"minItems":1,"maxItems":100}]},"due_by":{"type":"string","format":"date"},"search":{"type":"string"},"group_by":{"type":"array","items":{"type":"string","enum":["status","clientId","due_date_month"]},"uniqueItems":true},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(func7.call(schema21.properties, key0))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema21,data};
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
if(!(formats0(data0))){
const err1 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema21.properties.updated_since,data:data0};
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
const err2 = {instancePath:instancePath+"/updated_since",schemaPath:"#/properties/updated_since/type",keyword:"type",params:{type: "string"},schema:schema21.properties.updated_since.type,parentSchema:schema21.properties.updated_since,data:data0};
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
if(data.due_date !== undefined){
let data1 = data.due_date;
const _errs4 = errors;
const _errs5 = errors;
if(data1 !== null){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
const _errs7 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats48(data1))){
const err3 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema21.properties.due_date.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema21.properties.due_date.anyOf[0].type,parentSchema:schema21.properties.due_date.anyOf[0],data:data1};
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
const err5 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema21.properties.due_date.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema21.properties.due_date.anyOf[1],data:data1};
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
const _errs11 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats48(data2))){
const err7 = {instancePath:instancePath+"/due_date/" + i0,schemaPath:"#/properties/due_date/anyOf/1/items/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema21.properties.due_date.anyOf[1].items,data:data2};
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
const err8 = {instancePath:instancePath+"/due_date/" + i0,schemaPath:"#/properties/due_date/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema21.properties.due_date.anyOf[1].items.type,parentSchema:schema21.properties.due_date.anyOf[1].items,data:data2};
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
const err9 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema21.properties.due_date.anyOf[1].type,parentSchema:schema21.properties.due_date.anyOf[1],data:data1};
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
var _valid0 = false;
if(!(data1 !== null)){
const _errs12 = errors;
if(data1 !== null){
const err10 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema21.properties.due_date.anyOf[2].type,parentSchema:schema21.properties.due_date.anyOf[2],data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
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
const err11 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/anyOf",keyword:"anyOf",params:{},schema:schema21.properties.due_date.anyOf,parentSchema:schema21.properties.due_date,data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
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
if(data.due_date_from !== undefined){
let data3 = data.due_date_from;
const _errs14 = errors;
const _errs15 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
}
if(typeof data3 === "string"){
if(!(formats48(data3))){
const err12 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema21.properties.due_date_from,data:data3};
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
const err13 = {instancePath:instancePath+"/due_date_from",schemaPath:"#/properties/due_date_from/type",keyword:"type",params:{type: "string"},schema:schema21.properties.due_date_from.type,parentSchema:schema21.properties.due_date_from,data:data3};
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
if(data.due_date_to !== undefined){
let data4 = data.due_date_to;
const _errs16 = errors;
const _errs17 = errors;
if((typeof data4 == "number") && (isFinite(data4))){
}
if(typeof data4 === "string"){
if(!(formats48(data4))){
const err14 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema21.properties.due_date_to,data:data4};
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
const err15 = {instancePath:instancePath+"/due_date_to",schemaPath:"#/properties/due_date_to/type",keyword:"type",params:{type: "string"},schema:schema21.properties.due_date_to.type,parentSchema:schema21.properties.due_date_to,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid0 = _errs16 === errors;
}
if(data.clientId !== undefined){
let data5 = data.clientId;
const _errs18 = errors;
const _errs19 = errors;
if(typeof data5 !== "string"){
let valid4 = false;
var _valid1 = false;
if(!(typeof data5 !== "string")){
const _errs20 = errors;
if(typeof data5 !== "string"){
const err16 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema21.properties.clientId.anyOf[0].type,parentSchema:schema21.properties.clientId.anyOf[0],data:data5};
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
var _valid1 = false;
if(!(!(Array.isArray(data5)))){
const _errs22 = errors;
const _errs23 = errors;
if(Array.isArray(data5)){
if(data5.length > 100){
const err17 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema21.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data5.length < 1){
const err18 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema21.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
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
const _errs24 = errors;
if(typeof data6 !== "string"){
const err19 = {instancePath:instancePath+"/clientId/" + i1,schemaPath:"#/properties/clientId/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema21.properties.clientId.anyOf[1].items.type,parentSchema:schema21.properties.clientId.anyOf[1].items,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs25 = errors;
var valid5 = _errs24 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err20 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema21.properties.clientId.anyOf[1].type,parentSchema:schema21.properties.clientId.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var _valid1 = _errs22 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
var _valid1 = false;
if(!(data5 !== null)){
const _errs26 = errors;
if(data5 !== null){
const err21 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema21.properties.clientId.anyOf[2].type,parentSchema:schema21.properties.clientId.anyOf[2],data:data5};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs27 = errors;
var _valid1 = _errs26 === errors;
}
valid4 = valid4 || _valid1;
if(!valid4){
}
}
}
if(!valid4){
const err22 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/anyOf",keyword:"anyOf",params:{},schema:schema21.properties.clientId.anyOf,parentSchema:schema21.properties.clientId,data:data5};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
else {
errors = _errs19;
if(vErrors !== null){
if(_errs19){
vErrors.length = _errs19;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs18 === errors;
}
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs28 = errors;
const _errs29 = errors;
if(typeof data7 !== "string"){
let valid7 = false;
var _valid2 = false;
if(!(typeof data7 !== "string")){
const _errs30 = errors;
if(typeof data7 !== "string"){
const err23 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema21.properties.external_id.anyOf[0].type,parentSchema:schema21.properties.external_id.anyOf[0],data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs31 = errors;
var _valid2 = _errs30 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(!(Array.isArray(data7)))){
const _errs32 = errors;
const _errs33 = errors;
if(Array.isArray(data7)){
if(data7.length > 100){
const err24 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema21.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data7.length < 1){
const err25 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema21.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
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
const _errs34 = errors;
if(typeof data8 !== "string"){
const err26 = {instancePath:instancePath+"/external_id/" + i2,schemaPath:"#/properties/external_id/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema21.properties.external_id.anyOf[1].items.type,parentSchema:schema21.properties.external_id.anyOf[1].items,data:data8};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs35 = errors;
var valid8 = _errs34 === errors;
if(!valid8){
valid9 = false;
}
}
}
}
else {
const err27 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema21.properties.external_id.anyOf[1].type,parentSchema:schema21.properties.external_id.anyOf[1],data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
var _valid2 = _errs32 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
var _valid2 = false;
if(!(data7 !== null)){
const _errs36 = errors;
if(data7 !== null){
const err28 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf/2/type",keyword:"type",params:{type: "null"},schema:schema21.properties.external_id.anyOf[2].type,parentSchema:schema21.properties.external_id.anyOf[2],data:data7};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const _errs37 = errors;
var _valid2 = _errs36 === errors;
}
valid7 = valid7 || _valid2;
if(!valid7){
}
}
}
if(!valid7){
const err29 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/anyOf",keyword:"anyOf",params:{},schema:schema21.properties.external_id.anyOf,parentSchema:schema21.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
else {
errors = _errs29;
if(vErrors !== null){
if(_errs29){
vErrors.length = _errs29;
}
else {
vErrors = null;
}
}
}
}
var valid0 = _errs28 === errors;
}
if(data.status !== undefined){
let data9 = data.status;
const _errs38 = errors;
const _errs39 = errors;
if(true){
let valid10 = false;
var _valid3 = false;
if(!(typeof data9 !== "string")){
const _errs40 = errors;
if(typeof data9 !== "string"){
const err30 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema21.properties.status.anyOf[0].type,parentSchema:schema21.properties.status.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs41 = errors;
const vSchema0 = schema21.properties.status.anyOf[0].enum;
if(!((((((data9 === "todo") || (data9 === "in_progress")) || (data9 === "done")) || (data9 === "cancelled")) || (data9 === "open")) || (data9 === "overdue"))){
const err31 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/0/enum",keyword:"enum",params:{allowedValues: schema21.properties.status.anyOf[0].enum},schema:schema21.properties.status.anyOf[0].enum,parentSchema:schema21.properties.status.anyOf[0],data:data9};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
var _valid3 = _errs40 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
var _valid3 = false;
if(!(!(Array.isArray(data9)))){
const _errs42 = errors;
const _errs43 = errors;
if(Array.isArray(data9)){
if(data9.length > 100){
const err32 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema21.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data9.length < 1){
const err33 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema21.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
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
const _errs44 = errors;
if(typeof data10 !== "string"){
const err34 = {instancePath:instancePath+"/status/" + i3,schemaPath:"#/properties/status/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema21.properties.status.anyOf[1].items.type,parentSchema:schema21.properties.status.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs45 = errors;
const vSchema1 = schema21.properties.status.anyOf[1].items.enum;
if(!((((((data10 === "todo") || (data10 === "in_progress")) || (data10 === "done")) || (data10 === "cancelled")) || (data10 === "open")) || (data10 === "overdue"))){
const err35 = {instancePath:instancePath+"/status/" + i3,schemaPath:"#/properties/status/anyOf/1/items/enum",keyword:"enum",params:{allowedValues: schema21.properties.status.anyOf[1].items.enum},schema:schema21.properties.status.anyOf[1].items.enum,parentSchema:schema21.properties.status.anyOf[1].items,data:data10};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var valid11 = _errs44 === errors;
if(!valid11){
valid12 = false;
}
}
}
}
else {
const err36 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema21.properties.status.anyOf[1].type,parentSchema:schema21.properties.status.anyOf[1],data:data9};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
var _valid3 = _errs42 === errors;
}
valid10 = valid10 || _valid3;
if(!valid10){
}
}
if(!valid10){
const err37 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/anyOf",keyword:"anyOf",params:{},schema:schema21.properties.status.anyOf,parentSchema:schema21.properties.status,data:data9};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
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
if(data.due_by !== undefined){
let data11 = data.due_by;
const _errs46 = errors;
const _errs47 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
}
if(typeof data11 === "string"){
if(!(formats48(data11))){
const err38 = {instancePath:instancePath+"/due_by",schemaPath:"#/properties/due_by/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema21.properties.due_by,data:data11};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/due_by",schemaPath:"#/properties/due_by/type",keyword:"type",params:{type: "string"},schema:schema21.properties.due_by.type,parentSchema:schema21.properties.due_by,data:data11};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
var valid0 = _errs46 === errors;
}
if(data.search !== undefined){
let data12 = data.search;
const _errs48 = errors;
if(typeof data12 !== "string"){
const err40 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema21.properties.search.type,parentSchema:schema21.properties.search,data:data12};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
const _errs49 = errors;
var valid0 = _errs48 === errors;
}
if(data.group_by !== undefined){
let data13 = data.group_by;
const _errs50 = errors;
const _errs51 = errors;
if(Array.isArray(data13)){
const most5 = errors + 5000;
if(true){
let valid14 = true;
const len4 = data13.length;
for(let i4=0; i4<len4; i4++){
if(!(errors < most5)){
break;
}
let data14 = data13[i4];
const _errs52 = errors;
if(typeof data14 !== "string"){
const err41 = {instancePath:instancePath+"/group_by/" + i4,schemaPath:"#/properties/group_by/items/type",keyword:"type",params:{type: "string"},schema:schema21.properties.group_by.items.type,parentSchema:schema21.properties.group_by.items,data:data14};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
const _errs53 = errors;
const vSchema2 = schema21.properties.group_by.items.enum;
if(!(((data14 === "status") || (data14 === "clientId")) || (data14 === "due_date_month"))){
const err42 = {instancePath:instancePath+"/group_by/" + i4,schemaPath:"#/properties/group_by/items/enum",keyword:"enum",params:{allowedValues: schema21.properties.group_by.items.enum},schema:schema21.properties.group_by.items.enum,parentSchema:schema21.properties.group_by.items,data:data14};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
var valid13 = _errs52 === errors;
if(!valid13){
valid14 = false;
}
}
}
if(errors < most5 && true && hasRepeats(data13)){
const err43 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema21.properties.group_by,data:data13};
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
const err44 = {instancePath:instancePath+"/group_by",schemaPath:"#/properties/group_by/type",keyword:"type",params:{type: "array"},schema:schema21.properties.group_by.type,parentSchema:schema21.properties.group_by,data:data13};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var valid0 = _errs50 === errors;
}
let data15 = data.limit;
const _errs54 = errors;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err45 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema21.properties.limit.type,parentSchema:schema21.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs55 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 200 || isNaN(data15)){
const err46 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema21.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err47 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema21.properties.limit,data:data15};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
var valid0 = _errs54 === errors;
if(data.cursor !== undefined){
let data16 = data.cursor;
const _errs56 = errors;
if(typeof data16 !== "string"){
const err48 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema21.properties.cursor.type,parentSchema:schema21.properties.cursor,data:data16};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
const _errs57 = errors;
var valid0 = _errs56 === errors;
}
}
else {
const err49 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

export const input_work_item_update = validate22;
const schema22 = {"type":"object","required":["work_item_id"],"properties":{"work_item_id":{"type":"string"},"expected_updated_at":{"type":"string","format":"date-time"},"title":{"type":"string","minLength":1},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["todo","in_progress","done","cancelled"]},"due_date":{"type":["string","null"],"format":"date"},"clientId":{"type":["string","null"]},"external_id":{"type":["string","null"],"minLength":1,"maxLength":255}},"additionalProperties":false};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.work_item_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "work_item_id"},schema:schema22.required,parentSchema:schema22,data};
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
if(!((((((((key0 === "work_item_id") || (key0 === "expected_updated_at")) || (key0 === "title")) || (key0 === "description")) || (key0 === "status")) || (key0 === "due_date")) || (key0 === "clientId")) || (key0 === "external_id"))){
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
if(data.work_item_id !== undefined){
let data0 = data.work_item_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/work_item_id",schemaPath:"#/properties/work_item_id/type",keyword:"type",params:{type: "string"},schema:schema22.properties.work_item_id.type,parentSchema:schema22.properties.work_item_id,data:data0};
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
if(data.title !== undefined){
let data2 = data.title;
const _errs6 = errors;
const _errs7 = errors;
if(typeof data2 === "string"){
if(data2.length < 2){
if(func0(data2) < 1){
const err5 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema22.properties.title,data:data2};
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
const err6 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:schema22.properties.title.type,parentSchema:schema22.properties.title,data:data2};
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
const err7 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema22.properties.description.type},schema:schema22.properties.description.type,parentSchema:schema22.properties.description,data:data3};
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
const err8 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema22.properties.status.type,parentSchema:schema22.properties.status,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs11 = errors;
const vSchema0 = schema22.properties.status.enum;
if(!((((data4 === "todo") || (data4 === "in_progress")) || (data4 === "done")) || (data4 === "cancelled"))){
const err9 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema22.properties.status.enum},schema:schema22.properties.status.enum,parentSchema:schema22.properties.status,data:data4};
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
if(data.due_date !== undefined){
let data5 = data.due_date;
const _errs12 = errors;
if((typeof data5 !== "string") && (data5 !== null)){
const err10 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/type",keyword:"type",params:{type: schema22.properties.due_date.type},schema:schema22.properties.due_date.type,parentSchema:schema22.properties.due_date,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs13 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
}
if(typeof data5 === "string"){
if(!(formats48(data5))){
const err11 = {instancePath:instancePath+"/due_date",schemaPath:"#/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema22.properties.due_date,data:data5};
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
}
if(data.clientId !== undefined){
let data6 = data.clientId;
const _errs14 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err12 = {instancePath:instancePath+"/clientId",schemaPath:"#/properties/clientId/type",keyword:"type",params:{type: schema22.properties.clientId.type},schema:schema22.properties.clientId.type,parentSchema:schema22.properties.clientId,data:data6};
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
if(data.external_id !== undefined){
let data7 = data.external_id;
const _errs16 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err13 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/type",keyword:"type",params:{type: schema22.properties.external_id.type},schema:schema22.properties.external_id.type,parentSchema:schema22.properties.external_id,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs17 = errors;
if(typeof data7 === "string"){
if(data7.length > 510){
const err14 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema22.properties.external_id,data:data7};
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
const err15 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema22.properties.external_id,data:data7};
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
const err16 = {instancePath:instancePath+"/external_id",schemaPath:"#/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema22.properties.external_id,data:data7};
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
var valid0 = _errs16 === errors;
}
}
else {
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

export const input_work_item_upsert = validate23;
const schema23 = {"type":"object","required":["rows"],"properties":{"rows":{"type":"array","items":{"type":"object","required":["external_id"],"properties":{"external_id":{"type":"string","minLength":1,"maxLength":255},"title":{"type":"string","minLength":1},"description":{"type":["string","null"],"x-svc-whole":true},"status":{"type":"string","enum":["todo","in_progress","done","cancelled"]},"due_date":{"type":["string","null"],"format":"date"},"clientId":{"type":["string","null"]}},"additionalProperties":false},"minItems":1,"maxItems":500}},"additionalProperties":false};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.rows === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "rows"},schema:schema23.required,parentSchema:schema23,data};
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
if(data.rows !== undefined){
let data0 = data.rows;
const _errs2 = errors;
const _errs3 = errors;
if(Array.isArray(data0)){
if(data0.length > 500){
const err2 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maxItems",keyword:"maxItems",params:{limit: 500},schema:500,parentSchema:schema23.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0.length < 1){
const err3 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema23.properties.rows,data:data0};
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
const err4 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/required",keyword:"required",params:{missingProperty: "external_id"},schema:schema23.properties.rows.items.required,parentSchema:schema23.properties.rows.items,data:data1};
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
if(!((((((key1 === "external_id") || (key1 === "title")) || (key1 === "description")) || (key1 === "status")) || (key1 === "due_date")) || (key1 === "clientId"))){
if(!(errors < most2)){
break;
}
const err5 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema23.properties.rows.items,data:data1};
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
const err6 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema23.properties.rows.items.properties.external_id,data:data2};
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
const err7 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/maxLength",keyword:"maxLength",params:{limit: 255},schema:255,parentSchema:schema23.properties.rows.items.properties.external_id,data:data2};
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
const err8 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.rows.items.properties.external_id,data:data2};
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
const err9 = {instancePath:instancePath+"/rows/" + i0+"/external_id",schemaPath:"#/properties/rows/items/properties/external_id/type",keyword:"type",params:{type: "string"},schema:schema23.properties.rows.items.properties.external_id.type,parentSchema:schema23.properties.rows.items.properties.external_id,data:data2};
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
if(data1.title !== undefined){
let data3 = data1.title;
const _errs9 = errors;
const _errs10 = errors;
if(typeof data3 === "string"){
if(data3.length < 2){
if(func0(data3) < 1){
const err10 = {instancePath:instancePath+"/rows/" + i0+"/title",schemaPath:"#/properties/rows/items/properties/title/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema23.properties.rows.items.properties.title,data:data3};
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
const err11 = {instancePath:instancePath+"/rows/" + i0+"/title",schemaPath:"#/properties/rows/items/properties/title/type",keyword:"type",params:{type: "string"},schema:schema23.properties.rows.items.properties.title.type,parentSchema:schema23.properties.rows.items.properties.title,data:data3};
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
if(data1.description !== undefined){
let data4 = data1.description;
const _errs11 = errors;
if((typeof data4 !== "string") && (data4 !== null)){
const err12 = {instancePath:instancePath+"/rows/" + i0+"/description",schemaPath:"#/properties/rows/items/properties/description/type",keyword:"type",params:{type: schema23.properties.rows.items.properties.description.type},schema:schema23.properties.rows.items.properties.description.type,parentSchema:schema23.properties.rows.items.properties.description,data:data4};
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
if(data1.status !== undefined){
let data5 = data1.status;
const _errs13 = errors;
if(typeof data5 !== "string"){
const err13 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/type",keyword:"type",params:{type: "string"},schema:schema23.properties.rows.items.properties.status.type,parentSchema:schema23.properties.rows.items.properties.status,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
const _errs14 = errors;
const vSchema0 = schema23.properties.rows.items.properties.status.enum;
if(!((((data5 === "todo") || (data5 === "in_progress")) || (data5 === "done")) || (data5 === "cancelled"))){
const err14 = {instancePath:instancePath+"/rows/" + i0+"/status",schemaPath:"#/properties/rows/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema23.properties.rows.items.properties.status.enum},schema:schema23.properties.rows.items.properties.status.enum,parentSchema:schema23.properties.rows.items.properties.status,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid3 = _errs13 === errors;
}
if(data1.due_date !== undefined){
let data6 = data1.due_date;
const _errs15 = errors;
if((typeof data6 !== "string") && (data6 !== null)){
const err15 = {instancePath:instancePath+"/rows/" + i0+"/due_date",schemaPath:"#/properties/rows/items/properties/due_date/type",keyword:"type",params:{type: schema23.properties.rows.items.properties.due_date.type},schema:schema23.properties.rows.items.properties.due_date.type,parentSchema:schema23.properties.rows.items.properties.due_date,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs16 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats48(data6))){
const err16 = {instancePath:instancePath+"/rows/" + i0+"/due_date",schemaPath:"#/properties/rows/items/properties/due_date/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema23.properties.rows.items.properties.due_date,data:data6};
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
if(data1.clientId !== undefined){
let data7 = data1.clientId;
const _errs17 = errors;
if((typeof data7 !== "string") && (data7 !== null)){
const err17 = {instancePath:instancePath+"/rows/" + i0+"/clientId",schemaPath:"#/properties/rows/items/properties/clientId/type",keyword:"type",params:{type: schema23.properties.rows.items.properties.clientId.type},schema:schema23.properties.rows.items.properties.clientId.type,parentSchema:schema23.properties.rows.items.properties.clientId,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs18 = errors;
var valid3 = _errs17 === errors;
}
}
else {
const err18 = {instancePath:instancePath+"/rows/" + i0,schemaPath:"#/properties/rows/items/type",keyword:"type",params:{type: "object"},schema:schema23.properties.rows.items.type,parentSchema:schema23.properties.rows.items,data:data1};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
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
const err19 = {instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "array"},schema:schema23.properties.rows.type,parentSchema:schema23.properties.rows,data:data0};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid0 = _errs2 === errors;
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

export const input_workspace_create = validate24;
const schema24 = {"type":"object","required":["name","owner"],"properties":{"name":{"type":"string","minLength":1,"maxLength":200},"owner":{"type":"string","format":"email"},"plan":{"type":"string","enum":["starter","pro","max","ultra","team","enterprise"],"default":"enterprise"}},"additionalProperties":false};
const formats92 = formats.email;

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.plan === undefined){
data.plan = "enterprise";
}
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.owner === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "owner"},schema:schema24.required,parentSchema:schema24,data};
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
if(!(((key0 === "name") || (key0 === "owner")) || (key0 === "plan"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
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
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema24.properties.name,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
else {
if(func0(data0) > 200){
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema24.properties.name,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data0.length < 2){
if(func0(data0) < 1){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema24.properties.name,data:data0};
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
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema24.properties.name.type,parentSchema:schema24.properties.name,data:data0};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid0 = _errs2 === errors;
}
if(data.owner !== undefined){
let data1 = data.owner;
const _errs4 = errors;
const _errs5 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
}
if(typeof data1 === "string"){
if(!(formats92(data1))){
const err7 = {instancePath:instancePath+"/owner",schemaPath:"#/properties/owner/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema24.properties.owner,data:data1};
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
const err8 = {instancePath:instancePath+"/owner",schemaPath:"#/properties/owner/type",keyword:"type",params:{type: "string"},schema:schema24.properties.owner.type,parentSchema:schema24.properties.owner,data:data1};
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
let data2 = data.plan;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err9 = {instancePath:instancePath+"/plan",schemaPath:"#/properties/plan/type",keyword:"type",params:{type: "string"},schema:schema24.properties.plan.type,parentSchema:schema24.properties.plan,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs7 = errors;
const vSchema0 = schema24.properties.plan.enum;
if(!((((((data2 === "starter") || (data2 === "pro")) || (data2 === "max")) || (data2 === "ultra")) || (data2 === "team")) || (data2 === "enterprise"))){
const err10 = {instancePath:instancePath+"/plan",schemaPath:"#/properties/plan/enum",keyword:"enum",params:{allowedValues: schema24.properties.plan.enum},schema:schema24.properties.plan.enum,parentSchema:schema24.properties.plan,data:data2};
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
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate24.errors = vErrors;
return errors === 0;
}

export const input_workspace_key_create = validate25;
const schema25 = {"type":"object","required":["email","scopes"],"properties":{"email":{"type":"string","format":"email"},"scopes":{"anyOf":[{"const":"all"},{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string"}}]},"name":{"type":"string","minLength":1,"maxLength":200},"write_mode":{"type":"string","enum":["run","card","describe"]},"hourly_cap":{"type":["integer","null"],"minimum":1,"maximum":10000000},"expires_at":{"type":"string","format":"date-time"},"expires_in_days":{"type":"integer","minimum":1,"maximum":3650}},"additionalProperties":false};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.email === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "email"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scopes === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scopes"},schema:schema25.required,parentSchema:schema25,data};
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
if(!(((((((key0 === "email") || (key0 === "scopes")) || (key0 === "name")) || (key0 === "write_mode")) || (key0 === "hourly_cap")) || (key0 === "expires_at")) || (key0 === "expires_in_days"))){
if(!(errors < most0)){
break;
}
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.email !== undefined){
let data0 = data.email;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats92(data0))){
const err3 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema25.properties.email,data:data0};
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
const err4 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: "string"},schema:schema25.properties.email.type,parentSchema:schema25.properties.email,data:data0};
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
if(data.scopes !== undefined){
let data1 = data.scopes;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(true){
const _errs6 = errors;
if("all" !== data1){
const err5 = {instancePath:instancePath+"/scopes",schemaPath:"#/properties/scopes/anyOf/0/const",keyword:"const",params:{allowedValue: "all"},schema:"all",parentSchema:schema25.properties.scopes.anyOf[0],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid0 = _errs6 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
var _valid0 = false;
if(!(!(Array.isArray(data1)))){
const _errs7 = errors;
const _errs8 = errors;
if(Array.isArray(data1)){
if(data1.length < 1){
const err6 = {instancePath:instancePath+"/scopes",schemaPath:"#/properties/scopes/anyOf/1/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema25.properties.scopes.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const most1 = errors + 5000;
if(true){
let valid3 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs9 = errors;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/scopes/" + i0,schemaPath:"#/properties/scopes/anyOf/1/items/type",keyword:"type",params:{type: "string"},schema:schema25.properties.scopes.anyOf[1].items.type,parentSchema:schema25.properties.scopes.anyOf[1].items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs10 = errors;
var valid2 = _errs9 === errors;
if(!valid2){
valid3 = false;
}
}
}
if(errors < most1 && true && hasRepeats(data1)){
const err8 = {instancePath:instancePath+"/scopes",schemaPath:"#/properties/scopes/anyOf/1/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema25.properties.scopes.anyOf[1],data:data1};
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
const err9 = {instancePath:instancePath+"/scopes",schemaPath:"#/properties/scopes/anyOf/1/type",keyword:"type",params:{type: "array"},schema:schema25.properties.scopes.anyOf[1].type,parentSchema:schema25.properties.scopes.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var _valid0 = _errs7 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err10 = {instancePath:instancePath+"/scopes",schemaPath:"#/properties/scopes/anyOf",keyword:"anyOf",params:{},schema:schema25.properties.scopes.anyOf,parentSchema:schema25.properties.scopes,data:data1};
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
if(data.name !== undefined){
let data3 = data.name;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data3 === "string"){
if(data3.length > 400){
const err11 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema25.properties.name,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data3) > 200){
const err12 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema25.properties.name,data:data3};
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
const err13 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema25.properties.name,data:data3};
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
const err14 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema25.properties.name.type,parentSchema:schema25.properties.name,data:data3};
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
if(data.write_mode !== undefined){
let data4 = data.write_mode;
const _errs13 = errors;
if(typeof data4 !== "string"){
const err15 = {instancePath:instancePath+"/write_mode",schemaPath:"#/properties/write_mode/type",keyword:"type",params:{type: "string"},schema:schema25.properties.write_mode.type,parentSchema:schema25.properties.write_mode,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs14 = errors;
const vSchema0 = schema25.properties.write_mode.enum;
if(!(((data4 === "run") || (data4 === "card")) || (data4 === "describe"))){
const err16 = {instancePath:instancePath+"/write_mode",schemaPath:"#/properties/write_mode/enum",keyword:"enum",params:{allowedValues: schema25.properties.write_mode.enum},schema:schema25.properties.write_mode.enum,parentSchema:schema25.properties.write_mode,data:data4};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs13 === errors;
}
if(data.hourly_cap !== undefined){
let data5 = data.hourly_cap;
const _errs15 = errors;
if((!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))) && (data5 !== null)){
const err17 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/type",keyword:"type",params:{type: schema25.properties.hourly_cap.type},schema:schema25.properties.hourly_cap.type,parentSchema:schema25.properties.hourly_cap,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs16 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 10000000 || isNaN(data5)){
const err18 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000000},schema:10000000,parentSchema:schema25.properties.hourly_cap,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err19 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema25.properties.hourly_cap,data:data5};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid0 = _errs15 === errors;
}
if(data.expires_at !== undefined){
let data6 = data.expires_at;
const _errs17 = errors;
const _errs18 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
}
if(typeof data6 === "string"){
if(!(formats0(data6))){
const err20 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema25.properties.expires_at,data:data6};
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
const err21 = {instancePath:instancePath+"/expires_at",schemaPath:"#/properties/expires_at/type",keyword:"type",params:{type: "string"},schema:schema25.properties.expires_at.type,parentSchema:schema25.properties.expires_at,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
var valid0 = _errs17 === errors;
}
if(data.expires_in_days !== undefined){
let data7 = data.expires_in_days;
const _errs19 = errors;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err22 = {instancePath:instancePath+"/expires_in_days",schemaPath:"#/properties/expires_in_days/type",keyword:"type",params:{type: "integer"},schema:schema25.properties.expires_in_days.type,parentSchema:schema25.properties.expires_in_days,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs20 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 3650 || isNaN(data7)){
const err23 = {instancePath:instancePath+"/expires_in_days",schemaPath:"#/properties/expires_in_days/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3650},schema:3650,parentSchema:schema25.properties.expires_in_days,data:data7};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data7 < 1 || isNaN(data7)){
const err24 = {instancePath:instancePath+"/expires_in_days",schemaPath:"#/properties/expires_in_days/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema25.properties.expires_in_days,data:data7};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
var valid0 = _errs19 === errors;
}
}
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema25.type,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}

export const input_workspace_key_list = validate26;
const schema26 = {"type":"object","properties":{"id":{"type":"string"},"is_at_cap":{"const":true},"revoked_since":{"type":"string","format":"date-time"},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(((((key0 === "id") || (key0 === "is_at_cap")) || (key0 === "revoked_since")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.id !== undefined){
let data0 = data.id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},schema:schema26.properties.id.type,parentSchema:schema26.properties.id,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.is_at_cap !== undefined){
let data1 = data.is_at_cap;
const _errs4 = errors;
if(true !== data1){
const err2 = {instancePath:instancePath+"/is_at_cap",schemaPath:"#/properties/is_at_cap/const",keyword:"const",params:{allowedValue: true},schema:true,parentSchema:schema26.properties.is_at_cap,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.revoked_since !== undefined){
let data2 = data.revoked_since;
const _errs5 = errors;
const _errs6 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
}
if(typeof data2 === "string"){
if(!(formats0(data2))){
const err3 = {instancePath:instancePath+"/revoked_since",schemaPath:"#/properties/revoked_since/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema26.properties.revoked_since,data:data2};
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
const err4 = {instancePath:instancePath+"/revoked_since",schemaPath:"#/properties/revoked_since/type",keyword:"type",params:{type: "string"},schema:schema26.properties.revoked_since.type,parentSchema:schema26.properties.revoked_since,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var valid0 = _errs5 === errors;
}
let data3 = data.limit;
const _errs7 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err5 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema26.properties.limit.type,parentSchema:schema26.properties.limit,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs8 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 200 || isNaN(data3)){
const err6 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema26.properties.limit,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema26.properties.limit,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var valid0 = _errs7 === errors;
if(data.cursor !== undefined){
let data4 = data.cursor;
const _errs9 = errors;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema26.properties.cursor.type,parentSchema:schema26.properties.cursor,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs10 = errors;
var valid0 = _errs9 === errors;
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema26.type,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

export const input_workspace_key_revoke = validate27;
const schema27 = {"type":"object","required":["id"],"properties":{"id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema27.required,parentSchema:schema27,data};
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
if(!(key0 === "id")){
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
if(data.id !== undefined){
let data0 = data.id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats10(data0))){
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema27.properties.id,data:data0};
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
const err3 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},schema:schema27.properties.id.type,parentSchema:schema27.properties.id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema27.type,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

export const input_workspace_key_set = validate28;
const schema28 = {"type":"object","required":["id"],"properties":{"id":{"type":"string","format":"uuid"},"write_mode":{"type":"string","enum":["run","card","describe"]},"hourly_cap":{"type":["integer","null"],"minimum":1,"maximum":10000000}},"additionalProperties":false};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema28.required,parentSchema:schema28,data};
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
if(!(((key0 === "id") || (key0 === "write_mode")) || (key0 === "hourly_cap"))){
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
if(data.id !== undefined){
let data0 = data.id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats10(data0))){
const err2 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema28.properties.id,data:data0};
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
const err3 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},schema:schema28.properties.id.type,parentSchema:schema28.properties.id,data:data0};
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
if(data.write_mode !== undefined){
let data1 = data.write_mode;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/write_mode",schemaPath:"#/properties/write_mode/type",keyword:"type",params:{type: "string"},schema:schema28.properties.write_mode.type,parentSchema:schema28.properties.write_mode,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema28.properties.write_mode.enum;
if(!(((data1 === "run") || (data1 === "card")) || (data1 === "describe"))){
const err5 = {instancePath:instancePath+"/write_mode",schemaPath:"#/properties/write_mode/enum",keyword:"enum",params:{allowedValues: schema28.properties.write_mode.enum},schema:schema28.properties.write_mode.enum,parentSchema:schema28.properties.write_mode,data:data1};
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
if(data.hourly_cap !== undefined){
let data2 = data.hourly_cap;
const _errs6 = errors;
if((!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))) && (data2 !== null)){
const err6 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/type",keyword:"type",params:{type: schema28.properties.hourly_cap.type},schema:schema28.properties.hourly_cap.type,parentSchema:schema28.properties.hourly_cap,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs7 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 10000000 || isNaN(data2)){
const err7 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10000000},schema:10000000,parentSchema:schema28.properties.hourly_cap,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err8 = {instancePath:instancePath+"/hourly_cap",schemaPath:"#/properties/hourly_cap/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema28.properties.hourly_cap,data:data2};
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
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema28.type,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

export const input_workspace_list_members = validate29;
const schema29 = {"type":"object","properties":{"search":{"type":"string"},"role":{"type":"string","enum":["owner","admin","member","viewer"]},"status":{"type":"string","enum":["active","inactive"]},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(((((key0 === "search") || (key0 === "role")) || (key0 === "status")) || (key0 === "limit")) || (key0 === "cursor"))){
if(!(errors < most0)){
break;
}
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.search !== undefined){
let data0 = data.search;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/search",schemaPath:"#/properties/search/type",keyword:"type",params:{type: "string"},schema:schema29.properties.search.type,parentSchema:schema29.properties.search,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
var valid0 = _errs2 === errors;
}
if(data.role !== undefined){
let data1 = data.role;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err2 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/type",keyword:"type",params:{type: "string"},schema:schema29.properties.role.type,parentSchema:schema29.properties.role,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema29.properties.role.enum;
if(!((((data1 === "owner") || (data1 === "admin")) || (data1 === "member")) || (data1 === "viewer"))){
const err3 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/enum",keyword:"enum",params:{allowedValues: schema29.properties.role.enum},schema:schema29.properties.role.enum,parentSchema:schema29.properties.role,data:data1};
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
if(data.status !== undefined){
let data2 = data.status;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema29.properties.status.type,parentSchema:schema29.properties.status,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs7 = errors;
const vSchema1 = schema29.properties.status.enum;
if(!((data2 === "active") || (data2 === "inactive"))){
const err5 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema29.properties.status.enum},schema:schema29.properties.status.enum,parentSchema:schema29.properties.status,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs6 === errors;
}
let data3 = data.limit;
const _errs8 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err6 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema29.properties.limit.type,parentSchema:schema29.properties.limit,data:data3};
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
if(data3 > 200 || isNaN(data3)){
const err7 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema29.properties.limit,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err8 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema29.properties.limit,data:data3};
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
if(data.cursor !== undefined){
let data4 = data.cursor;
const _errs10 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema29.properties.cursor.type,parentSchema:schema29.properties.cursor,data:data4};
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
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema29.type,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate29.errors = vErrors;
return errors === 0;
}

export const input_workspace_member_invite = validate30;
const schema30 = {"type":"object","required":["email"],"properties":{"email":{"type":"string","format":"email"},"role":{"type":"string","enum":["owner","admin","member","viewer"]},"denied_modules":{"type":"array","uniqueItems":true,"items":{"type":"string"}}},"additionalProperties":false};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.email === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "email"},schema:schema30.required,parentSchema:schema30,data};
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
if(!(((key0 === "email") || (key0 === "role")) || (key0 === "denied_modules"))){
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
if(data.email !== undefined){
let data0 = data.email;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats92(data0))){
const err2 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema30.properties.email,data:data0};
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
const err3 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: "string"},schema:schema30.properties.email.type,parentSchema:schema30.properties.email,data:data0};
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
if(data.role !== undefined){
let data1 = data.role;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/type",keyword:"type",params:{type: "string"},schema:schema30.properties.role.type,parentSchema:schema30.properties.role,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema30.properties.role.enum;
if(!((((data1 === "owner") || (data1 === "admin")) || (data1 === "member")) || (data1 === "viewer"))){
const err5 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/enum",keyword:"enum",params:{allowedValues: schema30.properties.role.enum},schema:schema30.properties.role.enum,parentSchema:schema30.properties.role,data:data1};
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
if(data.denied_modules !== undefined){
let data2 = data.denied_modules;
const _errs6 = errors;
const _errs7 = errors;
if(Array.isArray(data2)){
const most1 = errors + 5000;
if(true){
let valid2 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data3 = data2[i0];
const _errs8 = errors;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/denied_modules/" + i0,schemaPath:"#/properties/denied_modules/items/type",keyword:"type",params:{type: "string"},schema:schema30.properties.denied_modules.items.type,parentSchema:schema30.properties.denied_modules.items,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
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
if(errors < most1 && true && hasRepeats(data2)){
const err7 = {instancePath:instancePath+"/denied_modules",schemaPath:"#/properties/denied_modules/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema30.properties.denied_modules,data:data2};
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
const err8 = {instancePath:instancePath+"/denied_modules",schemaPath:"#/properties/denied_modules/type",keyword:"type",params:{type: "array"},schema:schema30.properties.denied_modules.type,parentSchema:schema30.properties.denied_modules,data:data2};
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
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema30.type,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}

export const input_workspace_member_list = validate31;
const schema31 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
let data0 = data.limit;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.limit.type,parentSchema:schema31.properties.limit,data:data0};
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
const err2 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema31.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema31.properties.limit,data:data0};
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
const err4 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema31.properties.cursor.type,parentSchema:schema31.properties.cursor,data:data1};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

export const input_workspace_member_readmit = validate32;
const schema32 = {"type":"object","required":["email"],"properties":{"email":{"type":"string","format":"email"}},"additionalProperties":false};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.email === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "email"},schema:schema32.required,parentSchema:schema32,data};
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
if(!(key0 === "email")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.email !== undefined){
let data0 = data.email;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats92(data0))){
const err2 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema32.properties.email,data:data0};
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
const err3 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: "string"},schema:schema32.properties.email.type,parentSchema:schema32.properties.email,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema32.type,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}

export const input_workspace_member_set = validate33;
const schema33 = {"type":"object","required":["email"],"properties":{"email":{"type":"string","format":"email"},"role":{"type":"string","enum":["owner","admin","member","viewer"]},"status":{"type":"string","enum":["active","inactive"]},"seat":{"type":"string","enum":["standard","team_plus"]},"denied_modules":{"type":"array","uniqueItems":true,"items":{"type":"string"}},"expected":{"type":"object","properties":{"role":{"type":"string","enum":["owner","admin","member","viewer"]},"status":{"type":"string","enum":["active","inactive"]},"denied_modules":{"type":"array","items":{"type":"string"}}},"additionalProperties":false}},"additionalProperties":false};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.email === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "email"},schema:schema33.required,parentSchema:schema33,data};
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
if(!((((((key0 === "email") || (key0 === "role")) || (key0 === "status")) || (key0 === "seat")) || (key0 === "denied_modules")) || (key0 === "expected"))){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.email !== undefined){
let data0 = data.email;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats92(data0))){
const err2 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/format",keyword:"format",params:{format: "email"},schema:"email",parentSchema:schema33.properties.email,data:data0};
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
const err3 = {instancePath:instancePath+"/email",schemaPath:"#/properties/email/type",keyword:"type",params:{type: "string"},schema:schema33.properties.email.type,parentSchema:schema33.properties.email,data:data0};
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
if(data.role !== undefined){
let data1 = data.role;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/type",keyword:"type",params:{type: "string"},schema:schema33.properties.role.type,parentSchema:schema33.properties.role,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema33.properties.role.enum;
if(!((((data1 === "owner") || (data1 === "admin")) || (data1 === "member")) || (data1 === "viewer"))){
const err5 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/enum",keyword:"enum",params:{allowedValues: schema33.properties.role.enum},schema:schema33.properties.role.enum,parentSchema:schema33.properties.role,data:data1};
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
if(data.status !== undefined){
let data2 = data.status;
const _errs6 = errors;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},schema:schema33.properties.status.type,parentSchema:schema33.properties.status,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs7 = errors;
const vSchema1 = schema33.properties.status.enum;
if(!((data2 === "active") || (data2 === "inactive"))){
const err7 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema33.properties.status.enum},schema:schema33.properties.status.enum,parentSchema:schema33.properties.status,data:data2};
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
if(data.seat !== undefined){
let data3 = data.seat;
const _errs8 = errors;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/seat",schemaPath:"#/properties/seat/type",keyword:"type",params:{type: "string"},schema:schema33.properties.seat.type,parentSchema:schema33.properties.seat,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs9 = errors;
const vSchema2 = schema33.properties.seat.enum;
if(!((data3 === "standard") || (data3 === "team_plus"))){
const err9 = {instancePath:instancePath+"/seat",schemaPath:"#/properties/seat/enum",keyword:"enum",params:{allowedValues: schema33.properties.seat.enum},schema:schema33.properties.seat.enum,parentSchema:schema33.properties.seat,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
var valid0 = _errs8 === errors;
}
if(data.denied_modules !== undefined){
let data4 = data.denied_modules;
const _errs10 = errors;
const _errs11 = errors;
if(Array.isArray(data4)){
const most1 = errors + 5000;
if(true){
let valid2 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data5 = data4[i0];
const _errs12 = errors;
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/denied_modules/" + i0,schemaPath:"#/properties/denied_modules/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.denied_modules.items.type,parentSchema:schema33.properties.denied_modules.items,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs13 = errors;
var valid1 = _errs12 === errors;
if(!valid1){
valid2 = false;
}
}
}
if(errors < most1 && true && hasRepeats(data4)){
const err11 = {instancePath:instancePath+"/denied_modules",schemaPath:"#/properties/denied_modules/uniqueItems",keyword:"uniqueItems",params:{i: 0, j: 0},schema:true,parentSchema:schema33.properties.denied_modules,data:data4};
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
const err12 = {instancePath:instancePath+"/denied_modules",schemaPath:"#/properties/denied_modules/type",keyword:"type",params:{type: "array"},schema:schema33.properties.denied_modules.type,parentSchema:schema33.properties.denied_modules,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var valid0 = _errs10 === errors;
}
if(data.expected !== undefined){
let data6 = data.expected;
const _errs14 = errors;
const _errs15 = errors;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs16 = errors;
const most2 = errors + 5000;
for(const key1 in data6){
if(!(((key1 === "role") || (key1 === "status")) || (key1 === "denied_modules"))){
if(!(errors < most2)){
break;
}
const err13 = {instancePath:instancePath+"/expected",schemaPath:"#/properties/expected/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema33.properties.expected,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data6.role !== undefined){
let data7 = data6.role;
const _errs17 = errors;
if(typeof data7 !== "string"){
const err14 = {instancePath:instancePath+"/expected/role",schemaPath:"#/properties/expected/properties/role/type",keyword:"type",params:{type: "string"},schema:schema33.properties.expected.properties.role.type,parentSchema:schema33.properties.expected.properties.role,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs18 = errors;
const vSchema3 = schema33.properties.expected.properties.role.enum;
if(!((((data7 === "owner") || (data7 === "admin")) || (data7 === "member")) || (data7 === "viewer"))){
const err15 = {instancePath:instancePath+"/expected/role",schemaPath:"#/properties/expected/properties/role/enum",keyword:"enum",params:{allowedValues: schema33.properties.expected.properties.role.enum},schema:schema33.properties.expected.properties.role.enum,parentSchema:schema33.properties.expected.properties.role,data:data7};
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
if(data6.status !== undefined){
let data8 = data6.status;
const _errs19 = errors;
if(typeof data8 !== "string"){
const err16 = {instancePath:instancePath+"/expected/status",schemaPath:"#/properties/expected/properties/status/type",keyword:"type",params:{type: "string"},schema:schema33.properties.expected.properties.status.type,parentSchema:schema33.properties.expected.properties.status,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs20 = errors;
const vSchema4 = schema33.properties.expected.properties.status.enum;
if(!((data8 === "active") || (data8 === "inactive"))){
const err17 = {instancePath:instancePath+"/expected/status",schemaPath:"#/properties/expected/properties/status/enum",keyword:"enum",params:{allowedValues: schema33.properties.expected.properties.status.enum},schema:schema33.properties.expected.properties.status.enum,parentSchema:schema33.properties.expected.properties.status,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid3 = _errs19 === errors;
}
if(data6.denied_modules !== undefined){
let data9 = data6.denied_modules;
const _errs21 = errors;
const _errs22 = errors;
if(Array.isArray(data9)){
const most3 = errors + 5000;
if(true){
let valid5 = true;
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data10 = data9[i1];
const _errs23 = errors;
if(typeof data10 !== "string"){
const err18 = {instancePath:instancePath+"/expected/denied_modules/" + i1,schemaPath:"#/properties/expected/properties/denied_modules/items/type",keyword:"type",params:{type: "string"},schema:schema33.properties.expected.properties.denied_modules.items.type,parentSchema:schema33.properties.expected.properties.denied_modules.items,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs24 = errors;
var valid4 = _errs23 === errors;
if(!valid4){
valid5 = false;
}
}
}
}
else {
const err19 = {instancePath:instancePath+"/expected/denied_modules",schemaPath:"#/properties/expected/properties/denied_modules/type",keyword:"type",params:{type: "array"},schema:schema33.properties.expected.properties.denied_modules.type,parentSchema:schema33.properties.expected.properties.denied_modules,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid3 = _errs21 === errors;
}
}
else {
const err20 = {instancePath:instancePath+"/expected",schemaPath:"#/properties/expected/type",keyword:"type",params:{type: "object"},schema:schema33.properties.expected.type,parentSchema:schema33.properties.expected,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid0 = _errs14 === errors;
}
}
else {
const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema33.type,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}

export const input_workspace_set = validate34;
const schema34 = {"type":"object","minProperties":1,"properties":{"name":{"type":"string","minLength":1,"maxLength":200},"plan":{"type":"string","enum":["starter","pro","max","ultra","team","enterprise"]}},"additionalProperties":false};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(Object.keys(data).length < 1){
const err0 = {instancePath,schemaPath:"#/minProperties",keyword:"minProperties",params:{limit: 1},schema:1,parentSchema:schema34,data};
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
if(!((key0 === "name") || (key0 === "plan"))){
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
if(data.name !== undefined){
let data0 = data.name;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 400){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema34.properties.name,data:data0};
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
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:schema34.properties.name,data:data0};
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
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema34.properties.name,data:data0};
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
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema34.properties.name.type,parentSchema:schema34.properties.name,data:data0};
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
if(data.plan !== undefined){
let data1 = data.plan;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err6 = {instancePath:instancePath+"/plan",schemaPath:"#/properties/plan/type",keyword:"type",params:{type: "string"},schema:schema34.properties.plan.type,parentSchema:schema34.properties.plan,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema34.properties.plan.enum;
if(!((((((data1 === "starter") || (data1 === "pro")) || (data1 === "max")) || (data1 === "ultra")) || (data1 === "team")) || (data1 === "enterprise"))){
const err7 = {instancePath:instancePath+"/plan",schemaPath:"#/properties/plan/enum",keyword:"enum",params:{allowedValues: schema34.properties.plan.enum},schema:schema34.properties.plan.enum,parentSchema:schema34.properties.plan,data:data1};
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
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema34.type,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

export const input_workspace_settings_set = validate35;
const schema35 = {"type":"object","required":["time_zone"],"properties":{"time_zone":{"type":"string","maxLength":100}},"additionalProperties":false};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.time_zone === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "time_zone"},schema:schema35.required,parentSchema:schema35,data};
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
if(!(key0 === "time_zone")){
if(!(errors < most0)){
break;
}
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.time_zone !== undefined){
let data0 = data.time_zone;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 200){
const err2 = {instancePath:instancePath+"/time_zone",schemaPath:"#/properties/time_zone/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema35.properties.time_zone,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
if(func0(data0) > 100){
const err3 = {instancePath:instancePath+"/time_zone",schemaPath:"#/properties/time_zone/maxLength",keyword:"maxLength",params:{limit: 100},schema:100,parentSchema:schema35.properties.time_zone,data:data0};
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
const err4 = {instancePath:instancePath+"/time_zone",schemaPath:"#/properties/time_zone/type",keyword:"type",params:{type: "string"},schema:schema35.properties.time_zone.type,parentSchema:schema35.properties.time_zone,data:data0};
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
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema35.type,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate35.errors = vErrors;
return errors === 0;
}

export const input_calendar_event_get = input_calendar_event_delete;
export const input_whoami = input_business_pulse;
export const input_work_item_get = input_work_item_delete;
export const input_work_item_import = input_calendar_event_import;
