// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_agent_session_events_list = validate0;
const schema0 = {"type":"object","required":["session_id"],"properties":{"session_id":{"type":"string"},"after_seq":{"anyOf":[{"type":"string","pattern":"^[0-9]{1,15}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"limit":{"type":"integer","minimum":1,"default":100,"maximum":9007199254740991},"cursor":{"type":"string"}},"additionalProperties":false};
const pattern0 = new RegExp("^[0-9]{1,15}$", "u");

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 100;
}
if(data.session_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "session_id"},schema:schema0.required,parentSchema:schema0,data};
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
if(!((((key0 === "session_id") || (key0 === "after_seq")) || (key0 === "limit")) || (key0 === "cursor"))){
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
if(data.session_id !== undefined){
let data0 = data.session_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/session_id",schemaPath:"#/properties/session_id/type",keyword:"type",params:{type: "string"},schema:schema0.properties.session_id.type,parentSchema:schema0.properties.session_id,data:data0};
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
if(data.after_seq !== undefined){
let data1 = data.after_seq;
const _errs4 = errors;
const _errs5 = errors;
if(true){
let valid1 = false;
var _valid0 = false;
if(!(typeof data1 !== "string")){
const _errs6 = errors;
const _errs7 = errors;
if(typeof data1 === "string"){
if(true){
if(!pattern0.test(data1)){
const err3 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf/0/pattern",keyword:"pattern",params:{pattern: "^[0-9]{1,15}$"},schema:"^[0-9]{1,15}$",parentSchema:schema0.properties.after_seq.anyOf[0],data:data1};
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
const err4 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema0.properties.after_seq.anyOf[0].type,parentSchema:schema0.properties.after_seq.anyOf[0],data:data1};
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
if(!(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1))))){
const _errs8 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err5 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf/1/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.after_seq.anyOf[1].type,parentSchema:schema0.properties.after_seq.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs9 = errors;
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf/1/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema0.properties.after_seq.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf/1/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema0.properties.after_seq.anyOf[1],data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var _valid0 = _errs8 === errors;
}
valid1 = valid1 || _valid0;
if(!valid1){
}
}
if(!valid1){
const err8 = {instancePath:instancePath+"/after_seq",schemaPath:"#/properties/after_seq/anyOf",keyword:"anyOf",params:{},schema:schema0.properties.after_seq.anyOf,parentSchema:schema0.properties.after_seq,data:data1};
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
let data2 = data.limit;
const _errs10 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err9 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.limit.type,parentSchema:schema0.properties.limit,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs11 = errors;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err10 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema0.properties.limit,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err11 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema0.properties.limit,data:data2};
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
if(data.cursor !== undefined){
let data3 = data.cursor;
const _errs12 = errors;
if(typeof data3 !== "string"){
const err12 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema0.properties.cursor.type,parentSchema:schema0.properties.cursor,data:data3};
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
}
else {
const err13 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_agent_session_turn_start = validate1;
const schema1 = {"type":"object","required":["message"],"properties":{"message":{"type":"string","minLength":1},"session_id":{"type":"string"}},"additionalProperties":false};
const func0 = require("ajv/dist/runtime/ucs2length").default;

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.message === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "message"},schema:schema1.required,parentSchema:schema1,data};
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
if(!((key0 === "message") || (key0 === "session_id"))){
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
if(data.message !== undefined){
let data0 = data.message;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema1.properties.message,data:data0};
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
const err3 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type: "string"},schema:schema1.properties.message.type,parentSchema:schema1.properties.message,data:data0};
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
if(data.session_id !== undefined){
let data1 = data.session_id;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/session_id",schemaPath:"#/properties/session_id/type",keyword:"type",params:{type: "string"},schema:schema1.properties.session_id.type,parentSchema:schema1.properties.session_id,data:data1};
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

export const input_run_cancel = validate2;
const schema2 = {"type":"object","required":["run_id"],"properties":{"run_id":{"type":"string","format":"uuid"},"reason":{"type":"string"}},"additionalProperties":false};
const formats0 = formats.uuid;

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:schema2.required,parentSchema:schema2,data};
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
if(!((key0 === "run_id") || (key0 === "reason"))){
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
if(data.run_id !== undefined){
let data0 = data.run_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema2.properties.run_id,data:data0};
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
const err3 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.run_id.type,parentSchema:schema2.properties.run_id,data:data0};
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
if(data.reason !== undefined){
let data1 = data.reason;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type: "string"},schema:schema2.properties.reason.type,parentSchema:schema2.properties.reason,data:data1};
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

export const input_run_get = validate3;
const schema3 = {"type":"object","required":["run_id"],"properties":{"run_id":{"type":"string","format":"uuid"}},"additionalProperties":false};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:schema3.required,parentSchema:schema3,data};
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
if(data.run_id !== undefined){
let data0 = data.run_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err2 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema3.properties.run_id,data:data0};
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
const err3 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema3.properties.run_id.type,parentSchema:schema3.properties.run_id,data:data0};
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
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema3.type,parentSchema:schema3,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate3.errors = vErrors;
return errors === 0;
}

export const input_run_guide = validate4;
const schema4 = {"type":"object","required":["run_id","message"],"properties":{"run_id":{"type":"string","format":"uuid"},"message":{"type":"string","minLength":1}},"additionalProperties":false};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:schema4.required,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.message === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "message"},schema:schema4.required,parentSchema:schema4,data};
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
if(!((key0 === "run_id") || (key0 === "message"))){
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
if(data.run_id !== undefined){
let data0 = data.run_id;
const _errs2 = errors;
const _errs3 = errors;
if((typeof data0 == "number") && (isFinite(data0))){
}
if(typeof data0 === "string"){
if(!(formats0(data0))){
const err3 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/format",keyword:"format",params:{format: "uuid"},schema:"uuid",parentSchema:schema4.properties.run_id,data:data0};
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
const err4 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.run_id.type,parentSchema:schema4.properties.run_id,data:data0};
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
if(data.message !== undefined){
let data1 = data.message;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length < 2){
if(func0(data1) < 1){
const err5 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema4.properties.message,data:data1};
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
const err6 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type: "string"},schema:schema4.properties.message.type,parentSchema:schema4.properties.message,data:data1};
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
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

export const input_run_history = validate5;
const schema5 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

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
if(!((key0 === "limit") || (key0 === "cursor"))){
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
let data0 = data.limit;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
const err1 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema5.properties.limit.type,parentSchema:schema5.properties.limit,data:data0};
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
const err2 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema5.properties.limit,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data0 < 1 || isNaN(data0)){
const err3 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema5.properties.limit,data:data0};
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
const err4 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema5.properties.cursor.type,parentSchema:schema5.properties.cursor,data:data1};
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

export const input_run_list = validate6;
const schema6 = {"type":"object","properties":{},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate6.errors = vErrors;
return errors === 0;
}

export const input_run_start = validate7;
const schema7 = {"type":"object","required":["goal"],"properties":{"goal":{"type":"string","minLength":1},"working_style":{"type":"string","enum":["collaborative","autonomous","moonshot"],"default":"autonomous"},"envelope":{"type":"object","required":["classes","crownsCeiling","windowUntil"],"properties":{"classes":{"type":"array","minItems":1,"maxItems":100,"items":{"type":"object","required":["tool"],"properties":{"tool":{"type":"string"},"audience":{"type":"array","minItems":1,"maxItems":100,"items":{"type":"string"}}},"additionalProperties":false}},"crownsCeiling":{"type":"number","minimum":0},"windowUntil":{"type":"string","format":"date-time"},"declaredAt":{"type":"string"}},"additionalProperties":false},"effort":{"type":"string","enum":["low","normal","high","ultrawork"],"default":"normal"},"budgets":{"type":"object","properties":{"costCeilingCents":{"type":"integer","minimum":0,"maximum":9007199254740991},"dryRun":{"type":"boolean"},"maxReplans":{"type":"integer","minimum":0,"maximum":9007199254740991}},"additionalProperties":false}},"additionalProperties":false};
const formats6 = formats["date-time"];

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.working_style === undefined){
data.working_style = "autonomous";
}
if(data.effort === undefined){
data.effort = "normal";
}
if(data.goal === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "goal"},schema:schema7.required,parentSchema:schema7,data};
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
if(!(((((key0 === "goal") || (key0 === "working_style")) || (key0 === "envelope")) || (key0 === "effort")) || (key0 === "budgets"))){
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
if(data.goal !== undefined){
let data0 = data.goal;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length < 2){
if(func0(data0) < 1){
const err2 = {instancePath:instancePath+"/goal",schemaPath:"#/properties/goal/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema7.properties.goal,data:data0};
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
const err3 = {instancePath:instancePath+"/goal",schemaPath:"#/properties/goal/type",keyword:"type",params:{type: "string"},schema:schema7.properties.goal.type,parentSchema:schema7.properties.goal,data:data0};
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
let data1 = data.working_style;
const _errs4 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/working_style",schemaPath:"#/properties/working_style/type",keyword:"type",params:{type: "string"},schema:schema7.properties.working_style.type,parentSchema:schema7.properties.working_style,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs5 = errors;
const vSchema0 = schema7.properties.working_style.enum;
if(!(((data1 === "collaborative") || (data1 === "autonomous")) || (data1 === "moonshot"))){
const err5 = {instancePath:instancePath+"/working_style",schemaPath:"#/properties/working_style/enum",keyword:"enum",params:{allowedValues: schema7.properties.working_style.enum},schema:schema7.properties.working_style.enum,parentSchema:schema7.properties.working_style,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid0 = _errs4 === errors;
if(data.envelope !== undefined){
let data2 = data.envelope;
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.classes === undefined){
const err6 = {instancePath:instancePath+"/envelope",schemaPath:"#/properties/envelope/required",keyword:"required",params:{missingProperty: "classes"},schema:schema7.properties.envelope.required,parentSchema:schema7.properties.envelope,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.crownsCeiling === undefined){
const err7 = {instancePath:instancePath+"/envelope",schemaPath:"#/properties/envelope/required",keyword:"required",params:{missingProperty: "crownsCeiling"},schema:schema7.properties.envelope.required,parentSchema:schema7.properties.envelope,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data2.windowUntil === undefined){
const err8 = {instancePath:instancePath+"/envelope",schemaPath:"#/properties/envelope/required",keyword:"required",params:{missingProperty: "windowUntil"},schema:schema7.properties.envelope.required,parentSchema:schema7.properties.envelope,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs8 = errors;
const most1 = errors + 5000;
for(const key1 in data2){
if(!((((key1 === "classes") || (key1 === "crownsCeiling")) || (key1 === "windowUntil")) || (key1 === "declaredAt"))){
if(!(errors < most1)){
break;
}
const err9 = {instancePath:instancePath+"/envelope",schemaPath:"#/properties/envelope/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema7.properties.envelope,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data2.classes !== undefined){
let data3 = data2.classes;
const _errs9 = errors;
const _errs10 = errors;
if(Array.isArray(data3)){
if(data3.length > 100){
const err10 = {instancePath:instancePath+"/envelope/classes",schemaPath:"#/properties/envelope/properties/classes/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.envelope.properties.classes,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data3.length < 1){
const err11 = {instancePath:instancePath+"/envelope/classes",schemaPath:"#/properties/envelope/properties/classes/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.envelope.properties.classes,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const most2 = errors + 5000;
if(data3.length <= 5100){
let valid3 = true;
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most2)){
break;
}
let data4 = data3[i0];
const _errs11 = errors;
const _errs12 = errors;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.tool === undefined){
const err12 = {instancePath:instancePath+"/envelope/classes/" + i0,schemaPath:"#/properties/envelope/properties/classes/items/required",keyword:"required",params:{missingProperty: "tool"},schema:schema7.properties.envelope.properties.classes.items.required,parentSchema:schema7.properties.envelope.properties.classes.items,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs13 = errors;
const most3 = errors + 5000;
for(const key2 in data4){
if(!((key2 === "tool") || (key2 === "audience"))){
if(!(errors < most3)){
break;
}
const err13 = {instancePath:instancePath+"/envelope/classes/" + i0,schemaPath:"#/properties/envelope/properties/classes/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema7.properties.envelope.properties.classes.items,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data4.tool !== undefined){
let data5 = data4.tool;
const _errs14 = errors;
if(typeof data5 !== "string"){
const err14 = {instancePath:instancePath+"/envelope/classes/" + i0+"/tool",schemaPath:"#/properties/envelope/properties/classes/items/properties/tool/type",keyword:"type",params:{type: "string"},schema:schema7.properties.envelope.properties.classes.items.properties.tool.type,parentSchema:schema7.properties.envelope.properties.classes.items.properties.tool,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs15 = errors;
var valid4 = _errs14 === errors;
}
if(data4.audience !== undefined){
let data6 = data4.audience;
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data6)){
if(data6.length > 100){
const err15 = {instancePath:instancePath+"/envelope/classes/" + i0+"/audience",schemaPath:"#/properties/envelope/properties/classes/items/properties/audience/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema7.properties.envelope.properties.classes.items.properties.audience,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data6.length < 1){
const err16 = {instancePath:instancePath+"/envelope/classes/" + i0+"/audience",schemaPath:"#/properties/envelope/properties/classes/items/properties/audience/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.envelope.properties.classes.items.properties.audience,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const most4 = errors + 5000;
if(data6.length <= 5100){
let valid6 = true;
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most4)){
break;
}
let data7 = data6[i1];
const _errs18 = errors;
if(typeof data7 !== "string"){
const err17 = {instancePath:instancePath+"/envelope/classes/" + i0+"/audience/" + i1,schemaPath:"#/properties/envelope/properties/classes/items/properties/audience/items/type",keyword:"type",params:{type: "string"},schema:schema7.properties.envelope.properties.classes.items.properties.audience.items.type,parentSchema:schema7.properties.envelope.properties.classes.items.properties.audience.items,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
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
const err18 = {instancePath:instancePath+"/envelope/classes/" + i0+"/audience",schemaPath:"#/properties/envelope/properties/classes/items/properties/audience/type",keyword:"type",params:{type: "array"},schema:schema7.properties.envelope.properties.classes.items.properties.audience.type,parentSchema:schema7.properties.envelope.properties.classes.items.properties.audience,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid4 = _errs16 === errors;
}
}
else {
const err19 = {instancePath:instancePath+"/envelope/classes/" + i0,schemaPath:"#/properties/envelope/properties/classes/items/type",keyword:"type",params:{type: "object"},schema:schema7.properties.envelope.properties.classes.items.type,parentSchema:schema7.properties.envelope.properties.classes.items,data:data4};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid2 = _errs11 === errors;
if(!valid2){
valid3 = false;
}
}
}
}
else {
const err20 = {instancePath:instancePath+"/envelope/classes",schemaPath:"#/properties/envelope/properties/classes/type",keyword:"type",params:{type: "array"},schema:schema7.properties.envelope.properties.classes.type,parentSchema:schema7.properties.envelope.properties.classes,data:data3};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid1 = _errs9 === errors;
}
if(data2.crownsCeiling !== undefined){
let data8 = data2.crownsCeiling;
const _errs20 = errors;
const _errs21 = errors;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
const err21 = {instancePath:instancePath+"/envelope/crownsCeiling",schemaPath:"#/properties/envelope/properties/crownsCeiling/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema7.properties.envelope.properties.crownsCeiling,data:data8};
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
const err22 = {instancePath:instancePath+"/envelope/crownsCeiling",schemaPath:"#/properties/envelope/properties/crownsCeiling/type",keyword:"type",params:{type: "number"},schema:schema7.properties.envelope.properties.crownsCeiling.type,parentSchema:schema7.properties.envelope.properties.crownsCeiling,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid1 = _errs20 === errors;
}
if(data2.windowUntil !== undefined){
let data9 = data2.windowUntil;
const _errs22 = errors;
const _errs23 = errors;
if((typeof data9 == "number") && (isFinite(data9))){
}
if(typeof data9 === "string"){
if(!(formats6(data9))){
const err23 = {instancePath:instancePath+"/envelope/windowUntil",schemaPath:"#/properties/envelope/properties/windowUntil/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema7.properties.envelope.properties.windowUntil,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/envelope/windowUntil",schemaPath:"#/properties/envelope/properties/windowUntil/type",keyword:"type",params:{type: "string"},schema:schema7.properties.envelope.properties.windowUntil.type,parentSchema:schema7.properties.envelope.properties.windowUntil,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
var valid1 = _errs22 === errors;
}
if(data2.declaredAt !== undefined){
let data10 = data2.declaredAt;
const _errs24 = errors;
if(typeof data10 !== "string"){
const err25 = {instancePath:instancePath+"/envelope/declaredAt",schemaPath:"#/properties/envelope/properties/declaredAt/type",keyword:"type",params:{type: "string"},schema:schema7.properties.envelope.properties.declaredAt.type,parentSchema:schema7.properties.envelope.properties.declaredAt,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
const _errs25 = errors;
var valid1 = _errs24 === errors;
}
}
else {
const err26 = {instancePath:instancePath+"/envelope",schemaPath:"#/properties/envelope/type",keyword:"type",params:{type: "object"},schema:schema7.properties.envelope.type,parentSchema:schema7.properties.envelope,data:data2};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
var valid0 = _errs6 === errors;
}
let data11 = data.effort;
const _errs26 = errors;
if(typeof data11 !== "string"){
const err27 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/type",keyword:"type",params:{type: "string"},schema:schema7.properties.effort.type,parentSchema:schema7.properties.effort,data:data11};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
const _errs27 = errors;
const vSchema1 = schema7.properties.effort.enum;
if(!((((data11 === "low") || (data11 === "normal")) || (data11 === "high")) || (data11 === "ultrawork"))){
const err28 = {instancePath:instancePath+"/effort",schemaPath:"#/properties/effort/enum",keyword:"enum",params:{allowedValues: schema7.properties.effort.enum},schema:schema7.properties.effort.enum,parentSchema:schema7.properties.effort,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid0 = _errs26 === errors;
if(data.budgets !== undefined){
let data12 = data.budgets;
const _errs28 = errors;
const _errs29 = errors;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
const _errs30 = errors;
const most5 = errors + 5000;
for(const key3 in data12){
if(!(((key3 === "costCeilingCents") || (key3 === "dryRun")) || (key3 === "maxReplans"))){
if(!(errors < most5)){
break;
}
const err29 = {instancePath:instancePath+"/budgets",schemaPath:"#/properties/budgets/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema7.properties.budgets,data:data12};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data12.costCeilingCents !== undefined){
let data13 = data12.costCeilingCents;
const _errs31 = errors;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err30 = {instancePath:instancePath+"/budgets/costCeilingCents",schemaPath:"#/properties/budgets/properties/costCeilingCents/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.budgets.properties.costCeilingCents.type,parentSchema:schema7.properties.budgets.properties.costCeilingCents,data:data13};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
const _errs32 = errors;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 9007199254740991 || isNaN(data13)){
const err31 = {instancePath:instancePath+"/budgets/costCeilingCents",schemaPath:"#/properties/budgets/properties/costCeilingCents/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.budgets.properties.costCeilingCents,data:data13};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data13 < 0 || isNaN(data13)){
const err32 = {instancePath:instancePath+"/budgets/costCeilingCents",schemaPath:"#/properties/budgets/properties/costCeilingCents/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema7.properties.budgets.properties.costCeilingCents,data:data13};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var valid7 = _errs31 === errors;
}
if(data12.dryRun !== undefined){
let data14 = data12.dryRun;
const _errs33 = errors;
if(typeof data14 !== "boolean"){
const err33 = {instancePath:instancePath+"/budgets/dryRun",schemaPath:"#/properties/budgets/properties/dryRun/type",keyword:"type",params:{type: "boolean"},schema:schema7.properties.budgets.properties.dryRun.type,parentSchema:schema7.properties.budgets.properties.dryRun,data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs34 = errors;
var valid7 = _errs33 === errors;
}
if(data12.maxReplans !== undefined){
let data15 = data12.maxReplans;
const _errs35 = errors;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err34 = {instancePath:instancePath+"/budgets/maxReplans",schemaPath:"#/properties/budgets/properties/maxReplans/type",keyword:"type",params:{type: "integer"},schema:schema7.properties.budgets.properties.maxReplans.type,parentSchema:schema7.properties.budgets.properties.maxReplans,data:data15};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs36 = errors;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 9007199254740991 || isNaN(data15)){
const err35 = {instancePath:instancePath+"/budgets/maxReplans",schemaPath:"#/properties/budgets/properties/maxReplans/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema7.properties.budgets.properties.maxReplans,data:data15};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data15 < 0 || isNaN(data15)){
const err36 = {instancePath:instancePath+"/budgets/maxReplans",schemaPath:"#/properties/budgets/properties/maxReplans/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema7.properties.budgets.properties.maxReplans,data:data15};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
var valid7 = _errs35 === errors;
}
}
else {
const err37 = {instancePath:instancePath+"/budgets",schemaPath:"#/properties/budgets/type",keyword:"type",params:{type: "object"},schema:schema7.properties.budgets.type,parentSchema:schema7.properties.budgets,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
var valid0 = _errs28 === errors;
}
}
else {
const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
validate7.errors = vErrors;
return errors === 0;
}

export const input_run_withdraw_card = validate8;
const schema8 = {"type":"object","required":["approval_id"],"properties":{"approval_id":{"type":"string"},"reason":{"type":"string","maxLength":500}},"additionalProperties":false};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.approval_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "approval_id"},schema:schema8.required,parentSchema:schema8,data};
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
if(!((key0 === "approval_id") || (key0 === "reason"))){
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
if(data.approval_id !== undefined){
let data0 = data.approval_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/approval_id",schemaPath:"#/properties/approval_id/type",keyword:"type",params:{type: "string"},schema:schema8.properties.approval_id.type,parentSchema:schema8.properties.approval_id,data:data0};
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
if(data.reason !== undefined){
let data1 = data.reason;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length > 1000){
const err3 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/maxLength",keyword:"maxLength",params:{limit: 500},schema:500,parentSchema:schema8.properties.reason,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
else {
if(func0(data1) > 500){
const err4 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/maxLength",keyword:"maxLength",params:{limit: 500},schema:500,parentSchema:schema8.properties.reason,data:data1};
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
const err5 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type: "string"},schema:schema8.properties.reason.type,parentSchema:schema8.properties.reason,data:data1};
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
validate8.errors = vErrors;
return errors === 0;
}

export const input_tool_search = validate9;
const schema9 = {"type":"object","required":["query"],"properties":{"query":{"type":"string","maxLength":512}},"additionalProperties":false};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.query === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "query"},schema:schema9.required,parentSchema:schema9,data};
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
if(data.query !== undefined){
let data0 = data.query;
const _errs2 = errors;
const _errs3 = errors;
if(typeof data0 === "string"){
if(data0.length > 1024){
const err2 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema9.properties.query,data:data0};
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
const err3 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/maxLength",keyword:"maxLength",params:{limit: 512},schema:512,parentSchema:schema9.properties.query,data:data0};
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
const err4 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type: "string"},schema:schema9.properties.query.type,parentSchema:schema9.properties.query,data:data0};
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
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate9.errors = vErrors;
return errors === 0;
}

export const input_run_propose_envelope = input_run_list;
export const input_run_status = input_run_get;
