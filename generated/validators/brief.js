// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_brief_get = validate0;
const schema0 = {"type":"object","properties":{"space":{"type":"string","enum":["business","finance","growth","work","clients","people","legal","ops"],"default":"business"},"version":{"type":"integer","minimum":0,"maximum":2147483647}},"additionalProperties":false};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.space === undefined){
data.space = "business";
}
const _errs1 = errors;
const most0 = errors + 5000;
for(const key0 in data){
if(!((key0 === "space") || (key0 === "version"))){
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
let data0 = data.space;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/type",keyword:"type",params:{type: "string"},schema:schema0.properties.space.type,parentSchema:schema0.properties.space,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema0.properties.space.enum;
if(!((((((((data0 === "business") || (data0 === "finance")) || (data0 === "growth")) || (data0 === "work")) || (data0 === "clients")) || (data0 === "people")) || (data0 === "legal")) || (data0 === "ops"))){
const err2 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/enum",keyword:"enum",params:{allowedValues: schema0.properties.space.enum},schema:schema0.properties.space.enum,parentSchema:schema0.properties.space,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.version !== undefined){
let data1 = data.version;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err3 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.version.type,parentSchema:schema0.properties.version,data:data1};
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
if(data1 > 2147483647 || isNaN(data1)){
const err4 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},schema:2147483647,parentSchema:schema0.properties.version,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema0.properties.version,data:data1};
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
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema0.type,parentSchema:schema0,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const input_brief_list_versions = validate1;
const schema1 = {"type":"object","required":["space"],"properties":{"space":{"type":"string","enum":["business","finance","growth","work","clients","people","legal","ops"]},"limit":{"type":"integer","minimum":1,"maximum":200,"default":50},"cursor":{"type":"string"}},"additionalProperties":false};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 50;
}
if(data.space === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "space"},schema:schema1.required,parentSchema:schema1,data};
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
if(!(((key0 === "space") || (key0 === "limit")) || (key0 === "cursor"))){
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
if(data.space !== undefined){
let data0 = data.space;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/type",keyword:"type",params:{type: "string"},schema:schema1.properties.space.type,parentSchema:schema1.properties.space,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema1.properties.space.enum;
if(!((((((((data0 === "business") || (data0 === "finance")) || (data0 === "growth")) || (data0 === "work")) || (data0 === "clients")) || (data0 === "people")) || (data0 === "legal")) || (data0 === "ops"))){
const err3 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/enum",keyword:"enum",params:{allowedValues: schema1.properties.space.enum},schema:schema1.properties.space.enum,parentSchema:schema1.properties.space,data:data0};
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
const err4 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.limit.type,parentSchema:schema1.properties.limit,data:data1};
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
if(data1 > 200 || isNaN(data1)){
const err5 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 200},schema:200,parentSchema:schema1.properties.limit,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data1 < 1 || isNaN(data1)){
const err6 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema1.properties.limit,data:data1};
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
const err7 = {instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type: "string"},schema:schema1.properties.cursor.type,parentSchema:schema1.properties.cursor,data:data2};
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
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_brief_propose_edit = validate2;
const schema2 = {"type":"object","required":["edits"],"properties":{"space":{"type":"string","enum":["business","finance","growth","work","clients","people","legal","ops"],"default":"business"},"edits":{"type":"array","minItems":1,"maxItems":2,"items":{"type":"object","required":["section","replacementMarkdown"],"properties":{"section":{"type":"string","enum":["always","detail"]},"replacementMarkdown":{"type":"string","maxLength":200000}},"additionalProperties":false}},"citations":{"type":"object","properties":{"ontologyObjectIds":{"type":"array","maxItems":100,"items":{"type":"string"}},"svcMemoryIds":{"type":"array","maxItems":100,"items":{"type":"string"}}},"additionalProperties":false},"base_version":{"type":"integer","minimum":0,"maximum":9007199254740991}},"additionalProperties":false};
const func0 = require("ajv/dist/runtime/ucs2length").default;

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.space === undefined){
data.space = "business";
}
if(data.edits === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "edits"},schema:schema2.required,parentSchema:schema2,data};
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
if(!((((key0 === "space") || (key0 === "edits")) || (key0 === "citations")) || (key0 === "base_version"))){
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
let data0 = data.space;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/type",keyword:"type",params:{type: "string"},schema:schema2.properties.space.type,parentSchema:schema2.properties.space,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const _errs3 = errors;
const vSchema0 = schema2.properties.space.enum;
if(!((((((((data0 === "business") || (data0 === "finance")) || (data0 === "growth")) || (data0 === "work")) || (data0 === "clients")) || (data0 === "people")) || (data0 === "legal")) || (data0 === "ops"))){
const err3 = {instancePath:instancePath+"/space",schemaPath:"#/properties/space/enum",keyword:"enum",params:{allowedValues: schema2.properties.space.enum},schema:schema2.properties.space.enum,parentSchema:schema2.properties.space,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid0 = _errs2 === errors;
if(data.edits !== undefined){
let data1 = data.edits;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 2){
const err4 = {instancePath:instancePath+"/edits",schemaPath:"#/properties/edits/maxItems",keyword:"maxItems",params:{limit: 2},schema:2,parentSchema:schema2.properties.edits,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/edits",schemaPath:"#/properties/edits/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.edits,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5002){
let valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(errors < most1)){
break;
}
let data2 = data1[i0];
const _errs6 = errors;
const _errs7 = errors;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.section === undefined){
const err6 = {instancePath:instancePath+"/edits/" + i0,schemaPath:"#/properties/edits/items/required",keyword:"required",params:{missingProperty: "section"},schema:schema2.properties.edits.items.required,parentSchema:schema2.properties.edits.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.replacementMarkdown === undefined){
const err7 = {instancePath:instancePath+"/edits/" + i0,schemaPath:"#/properties/edits/items/required",keyword:"required",params:{missingProperty: "replacementMarkdown"},schema:schema2.properties.edits.items.required,parentSchema:schema2.properties.edits.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs8 = errors;
const most2 = errors + 5000;
for(const key1 in data2){
if(!((key1 === "section") || (key1 === "replacementMarkdown"))){
if(!(errors < most2)){
break;
}
const err8 = {instancePath:instancePath+"/edits/" + i0,schemaPath:"#/properties/edits/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.edits.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.section !== undefined){
let data3 = data2.section;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/edits/" + i0+"/section",schemaPath:"#/properties/edits/items/properties/section/type",keyword:"type",params:{type: "string"},schema:schema2.properties.edits.items.properties.section.type,parentSchema:schema2.properties.edits.items.properties.section,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs10 = errors;
const vSchema1 = schema2.properties.edits.items.properties.section.enum;
if(!((data3 === "always") || (data3 === "detail"))){
const err10 = {instancePath:instancePath+"/edits/" + i0+"/section",schemaPath:"#/properties/edits/items/properties/section/enum",keyword:"enum",params:{allowedValues: schema2.properties.edits.items.properties.section.enum},schema:schema2.properties.edits.items.properties.section.enum,parentSchema:schema2.properties.edits.items.properties.section,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid3 = _errs9 === errors;
}
if(data2.replacementMarkdown !== undefined){
let data4 = data2.replacementMarkdown;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 === "string"){
if(data4.length > 400000){
const err11 = {instancePath:instancePath+"/edits/" + i0+"/replacementMarkdown",schemaPath:"#/properties/edits/items/properties/replacementMarkdown/maxLength",keyword:"maxLength",params:{limit: 200000},schema:200000,parentSchema:schema2.properties.edits.items.properties.replacementMarkdown,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(func0(data4) > 200000){
const err12 = {instancePath:instancePath+"/edits/" + i0+"/replacementMarkdown",schemaPath:"#/properties/edits/items/properties/replacementMarkdown/maxLength",keyword:"maxLength",params:{limit: 200000},schema:200000,parentSchema:schema2.properties.edits.items.properties.replacementMarkdown,data:data4};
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
const err13 = {instancePath:instancePath+"/edits/" + i0+"/replacementMarkdown",schemaPath:"#/properties/edits/items/properties/replacementMarkdown/type",keyword:"type",params:{type: "string"},schema:schema2.properties.edits.items.properties.replacementMarkdown.type,parentSchema:schema2.properties.edits.items.properties.replacementMarkdown,data:data4};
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
}
else {
const err14 = {instancePath:instancePath+"/edits/" + i0,schemaPath:"#/properties/edits/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.edits.items.type,parentSchema:schema2.properties.edits.items,data:data2};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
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
const err15 = {instancePath:instancePath+"/edits",schemaPath:"#/properties/edits/type",keyword:"type",params:{type: "array"},schema:schema2.properties.edits.type,parentSchema:schema2.properties.edits,data:data1};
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
if(data.citations !== undefined){
let data5 = data.citations;
const _errs13 = errors;
const _errs14 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
const _errs15 = errors;
const most3 = errors + 5000;
for(const key2 in data5){
if(!((key2 === "ontologyObjectIds") || (key2 === "svcMemoryIds"))){
if(!(errors < most3)){
break;
}
const err16 = {instancePath:instancePath+"/citations",schemaPath:"#/properties/citations/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema2.properties.citations,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data5.ontologyObjectIds !== undefined){
let data6 = data5.ontologyObjectIds;
const _errs16 = errors;
const _errs17 = errors;
if(Array.isArray(data6)){
if(data6.length > 100){
const err17 = {instancePath:instancePath+"/citations/ontologyObjectIds",schemaPath:"#/properties/citations/properties/ontologyObjectIds/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.citations.properties.ontologyObjectIds,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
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
const err18 = {instancePath:instancePath+"/citations/ontologyObjectIds/" + i1,schemaPath:"#/properties/citations/properties/ontologyObjectIds/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.citations.properties.ontologyObjectIds.items.type,parentSchema:schema2.properties.citations.properties.ontologyObjectIds.items,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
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
const err19 = {instancePath:instancePath+"/citations/ontologyObjectIds",schemaPath:"#/properties/citations/properties/ontologyObjectIds/type",keyword:"type",params:{type: "array"},schema:schema2.properties.citations.properties.ontologyObjectIds.type,parentSchema:schema2.properties.citations.properties.ontologyObjectIds,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
var valid4 = _errs16 === errors;
}
if(data5.svcMemoryIds !== undefined){
let data8 = data5.svcMemoryIds;
const _errs20 = errors;
const _errs21 = errors;
if(Array.isArray(data8)){
if(data8.length > 100){
const err20 = {instancePath:instancePath+"/citations/svcMemoryIds",schemaPath:"#/properties/citations/properties/svcMemoryIds/maxItems",keyword:"maxItems",params:{limit: 100},schema:100,parentSchema:schema2.properties.citations.properties.svcMemoryIds,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const most5 = errors + 5000;
if(data8.length <= 5100){
let valid8 = true;
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
if(!(errors < most5)){
break;
}
let data9 = data8[i2];
const _errs22 = errors;
if(typeof data9 !== "string"){
const err21 = {instancePath:instancePath+"/citations/svcMemoryIds/" + i2,schemaPath:"#/properties/citations/properties/svcMemoryIds/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.citations.properties.svcMemoryIds.items.type,parentSchema:schema2.properties.citations.properties.svcMemoryIds.items,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
const _errs23 = errors;
var valid7 = _errs22 === errors;
if(!valid7){
valid8 = false;
}
}
}
}
else {
const err22 = {instancePath:instancePath+"/citations/svcMemoryIds",schemaPath:"#/properties/citations/properties/svcMemoryIds/type",keyword:"type",params:{type: "array"},schema:schema2.properties.citations.properties.svcMemoryIds.type,parentSchema:schema2.properties.citations.properties.svcMemoryIds,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid4 = _errs20 === errors;
}
}
else {
const err23 = {instancePath:instancePath+"/citations",schemaPath:"#/properties/citations/type",keyword:"type",params:{type: "object"},schema:schema2.properties.citations.type,parentSchema:schema2.properties.citations,data:data5};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
var valid0 = _errs13 === errors;
}
if(data.base_version !== undefined){
let data10 = data.base_version;
const _errs24 = errors;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err24 = {instancePath:instancePath+"/base_version",schemaPath:"#/properties/base_version/type",keyword:"type",params:{type: "integer"},schema:schema2.properties.base_version.type,parentSchema:schema2.properties.base_version,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs25 = errors;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 9007199254740991 || isNaN(data10)){
const err25 = {instancePath:instancePath+"/base_version",schemaPath:"#/properties/base_version/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema2.properties.base_version,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data10 < 0 || isNaN(data10)){
const err26 = {instancePath:instancePath+"/base_version",schemaPath:"#/properties/base_version/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema2.properties.base_version,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
var valid0 = _errs24 === errors;
}
}
else {
const err27 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_brief_save = input_brief_propose_edit;
