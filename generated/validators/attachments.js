// Generated from the catalog by `svc generate`. Do not edit.
import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";

export const input_attachment_docx_replace = validate0;
const schema0 = {"type":"object","required":["attachment_id"],"properties":{"attachment_id":{"type":"string"},"replacements":{"type":"array","maxItems":25,"items":{"type":"object","required":["find","replace"],"properties":{"find":{"type":"string"},"replace":{"type":"string"},"occurrence":{"anyOf":[{"type":"integer","minimum":1,"maximum":9007199254740991},{"type":"string","enum":["all"]}]}},"additionalProperties":false}},"insertions":{"type":"array","maxItems":25,"items":{"type":"object","required":["anchor","text","position"],"properties":{"anchor":{"type":"string"},"text":{"type":"string"},"position":{"type":"string","enum":["before","after"]},"occurrence":{"anyOf":[{"type":"integer","minimum":1,"maximum":9007199254740991},{"type":"string","enum":["all"]}]}},"additionalProperties":false}},"output_filename":{"type":"string"}},"additionalProperties":false};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema0.required,parentSchema:schema0,data};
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
if(!((((key0 === "attachment_id") || (key0 === "replacements")) || (key0 === "insertions")) || (key0 === "output_filename"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema0.properties.attachment_id.type,parentSchema:schema0.properties.attachment_id,data:data0};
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
if(data.replacements !== undefined){
let data1 = data.replacements;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 25){
const err3 = {instancePath:instancePath+"/replacements",schemaPath:"#/properties/replacements/maxItems",keyword:"maxItems",params:{limit: 25},schema:25,parentSchema:schema0.properties.replacements,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5025){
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
if(data2.find === undefined){
const err4 = {instancePath:instancePath+"/replacements/" + i0,schemaPath:"#/properties/replacements/items/required",keyword:"required",params:{missingProperty: "find"},schema:schema0.properties.replacements.items.required,parentSchema:schema0.properties.replacements.items,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data2.replace === undefined){
const err5 = {instancePath:instancePath+"/replacements/" + i0,schemaPath:"#/properties/replacements/items/required",keyword:"required",params:{missingProperty: "replace"},schema:schema0.properties.replacements.items.required,parentSchema:schema0.properties.replacements.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const _errs8 = errors;
const most2 = errors + 5000;
for(const key1 in data2){
if(!(((key1 === "find") || (key1 === "replace")) || (key1 === "occurrence"))){
if(!(errors < most2)){
break;
}
const err6 = {instancePath:instancePath+"/replacements/" + i0,schemaPath:"#/properties/replacements/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema0.properties.replacements.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data2.find !== undefined){
let data3 = data2.find;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/replacements/" + i0+"/find",schemaPath:"#/properties/replacements/items/properties/find/type",keyword:"type",params:{type: "string"},schema:schema0.properties.replacements.items.properties.find.type,parentSchema:schema0.properties.replacements.items.properties.find,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs10 = errors;
var valid3 = _errs9 === errors;
}
if(data2.replace !== undefined){
let data4 = data2.replace;
const _errs11 = errors;
if(typeof data4 !== "string"){
const err8 = {instancePath:instancePath+"/replacements/" + i0+"/replace",schemaPath:"#/properties/replacements/items/properties/replace/type",keyword:"type",params:{type: "string"},schema:schema0.properties.replacements.items.properties.replace.type,parentSchema:schema0.properties.replacements.items.properties.replace,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs12 = errors;
var valid3 = _errs11 === errors;
}
if(data2.occurrence !== undefined){
let data5 = data2.occurrence;
const _errs13 = errors;
const _errs14 = errors;
if(true){
let valid4 = false;
var _valid0 = false;
if(!(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5))))){
const _errs15 = errors;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err9 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.replacements.items.properties.occurrence.anyOf[0].type,parentSchema:schema0.properties.replacements.items.properties.occurrence.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs16 = errors;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 9007199254740991 || isNaN(data5)){
const err10 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema0.properties.replacements.items.properties.occurrence.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5 < 1 || isNaN(data5)){
const err11 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema0.properties.replacements.items.properties.occurrence.anyOf[0],data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var _valid0 = _errs15 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
var _valid0 = false;
if(!(typeof data5 !== "string")){
const _errs17 = errors;
if(typeof data5 !== "string"){
const err12 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf/1/type",keyword:"type",params:{type: "string"},schema:schema0.properties.replacements.items.properties.occurrence.anyOf[1].type,parentSchema:schema0.properties.replacements.items.properties.occurrence.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs18 = errors;
const vSchema0 = schema0.properties.replacements.items.properties.occurrence.anyOf[1].enum;
if(!(data5 === "all")){
const err13 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf/1/enum",keyword:"enum",params:{allowedValues: schema0.properties.replacements.items.properties.occurrence.anyOf[1].enum},schema:schema0.properties.replacements.items.properties.occurrence.anyOf[1].enum,parentSchema:schema0.properties.replacements.items.properties.occurrence.anyOf[1],data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var _valid0 = _errs17 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
}
}
if(!valid4){
const err14 = {instancePath:instancePath+"/replacements/" + i0+"/occurrence",schemaPath:"#/properties/replacements/items/properties/occurrence/anyOf",keyword:"anyOf",params:{},schema:schema0.properties.replacements.items.properties.occurrence.anyOf,parentSchema:schema0.properties.replacements.items.properties.occurrence,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
}
}
var valid3 = _errs13 === errors;
}
}
else {
const err15 = {instancePath:instancePath+"/replacements/" + i0,schemaPath:"#/properties/replacements/items/type",keyword:"type",params:{type: "object"},schema:schema0.properties.replacements.items.type,parentSchema:schema0.properties.replacements.items,data:data2};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const err16 = {instancePath:instancePath+"/replacements",schemaPath:"#/properties/replacements/type",keyword:"type",params:{type: "array"},schema:schema0.properties.replacements.type,parentSchema:schema0.properties.replacements,data:data1};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.insertions !== undefined){
let data6 = data.insertions;
const _errs19 = errors;
const _errs20 = errors;
if(Array.isArray(data6)){
if(data6.length > 25){
const err17 = {instancePath:instancePath+"/insertions",schemaPath:"#/properties/insertions/maxItems",keyword:"maxItems",params:{limit: 25},schema:25,parentSchema:schema0.properties.insertions,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const most3 = errors + 5000;
if(data6.length <= 5025){
let valid6 = true;
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data7 = data6[i1];
const _errs21 = errors;
const _errs22 = errors;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.anchor === undefined){
const err18 = {instancePath:instancePath+"/insertions/" + i1,schemaPath:"#/properties/insertions/items/required",keyword:"required",params:{missingProperty: "anchor"},schema:schema0.properties.insertions.items.required,parentSchema:schema0.properties.insertions.items,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data7.text === undefined){
const err19 = {instancePath:instancePath+"/insertions/" + i1,schemaPath:"#/properties/insertions/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema0.properties.insertions.items.required,parentSchema:schema0.properties.insertions.items,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data7.position === undefined){
const err20 = {instancePath:instancePath+"/insertions/" + i1,schemaPath:"#/properties/insertions/items/required",keyword:"required",params:{missingProperty: "position"},schema:schema0.properties.insertions.items.required,parentSchema:schema0.properties.insertions.items,data:data7};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
const _errs23 = errors;
const most4 = errors + 5000;
for(const key2 in data7){
if(!((((key2 === "anchor") || (key2 === "text")) || (key2 === "position")) || (key2 === "occurrence"))){
if(!(errors < most4)){
break;
}
const err21 = {instancePath:instancePath+"/insertions/" + i1,schemaPath:"#/properties/insertions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema0.properties.insertions.items,data:data7};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data7.anchor !== undefined){
let data8 = data7.anchor;
const _errs24 = errors;
if(typeof data8 !== "string"){
const err22 = {instancePath:instancePath+"/insertions/" + i1+"/anchor",schemaPath:"#/properties/insertions/items/properties/anchor/type",keyword:"type",params:{type: "string"},schema:schema0.properties.insertions.items.properties.anchor.type,parentSchema:schema0.properties.insertions.items.properties.anchor,data:data8};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const _errs25 = errors;
var valid7 = _errs24 === errors;
}
if(data7.text !== undefined){
let data9 = data7.text;
const _errs26 = errors;
if(typeof data9 !== "string"){
const err23 = {instancePath:instancePath+"/insertions/" + i1+"/text",schemaPath:"#/properties/insertions/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema0.properties.insertions.items.properties.text.type,parentSchema:schema0.properties.insertions.items.properties.text,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs27 = errors;
var valid7 = _errs26 === errors;
}
if(data7.position !== undefined){
let data10 = data7.position;
const _errs28 = errors;
if(typeof data10 !== "string"){
const err24 = {instancePath:instancePath+"/insertions/" + i1+"/position",schemaPath:"#/properties/insertions/items/properties/position/type",keyword:"type",params:{type: "string"},schema:schema0.properties.insertions.items.properties.position.type,parentSchema:schema0.properties.insertions.items.properties.position,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs29 = errors;
const vSchema1 = schema0.properties.insertions.items.properties.position.enum;
if(!((data10 === "before") || (data10 === "after"))){
const err25 = {instancePath:instancePath+"/insertions/" + i1+"/position",schemaPath:"#/properties/insertions/items/properties/position/enum",keyword:"enum",params:{allowedValues: schema0.properties.insertions.items.properties.position.enum},schema:schema0.properties.insertions.items.properties.position.enum,parentSchema:schema0.properties.insertions.items.properties.position,data:data10};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid7 = _errs28 === errors;
}
if(data7.occurrence !== undefined){
let data11 = data7.occurrence;
const _errs30 = errors;
const _errs31 = errors;
if(true){
let valid8 = false;
var _valid1 = false;
if(!(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11))))){
const _errs32 = errors;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err26 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf/0/type",keyword:"type",params:{type: "integer"},schema:schema0.properties.insertions.items.properties.occurrence.anyOf[0].type,parentSchema:schema0.properties.insertions.items.properties.occurrence.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs33 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 9007199254740991 || isNaN(data11)){
const err27 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf/0/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema0.properties.insertions.items.properties.occurrence.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data11 < 1 || isNaN(data11)){
const err28 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf/0/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema0.properties.insertions.items.properties.occurrence.anyOf[0],data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var _valid1 = _errs32 === errors;
}
valid8 = valid8 || _valid1;
if(!valid8){
var _valid1 = false;
if(!(typeof data11 !== "string")){
const _errs34 = errors;
if(typeof data11 !== "string"){
const err29 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf/1/type",keyword:"type",params:{type: "string"},schema:schema0.properties.insertions.items.properties.occurrence.anyOf[1].type,parentSchema:schema0.properties.insertions.items.properties.occurrence.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
const _errs35 = errors;
const vSchema2 = schema0.properties.insertions.items.properties.occurrence.anyOf[1].enum;
if(!(data11 === "all")){
const err30 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf/1/enum",keyword:"enum",params:{allowedValues: schema0.properties.insertions.items.properties.occurrence.anyOf[1].enum},schema:schema0.properties.insertions.items.properties.occurrence.anyOf[1].enum,parentSchema:schema0.properties.insertions.items.properties.occurrence.anyOf[1],data:data11};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var _valid1 = _errs34 === errors;
}
valid8 = valid8 || _valid1;
if(!valid8){
}
}
if(!valid8){
const err31 = {instancePath:instancePath+"/insertions/" + i1+"/occurrence",schemaPath:"#/properties/insertions/items/properties/occurrence/anyOf",keyword:"anyOf",params:{},schema:schema0.properties.insertions.items.properties.occurrence.anyOf,parentSchema:schema0.properties.insertions.items.properties.occurrence,data:data11};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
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
var valid7 = _errs30 === errors;
}
}
else {
const err32 = {instancePath:instancePath+"/insertions/" + i1,schemaPath:"#/properties/insertions/items/type",keyword:"type",params:{type: "object"},schema:schema0.properties.insertions.items.type,parentSchema:schema0.properties.insertions.items,data:data7};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var valid5 = _errs21 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err33 = {instancePath:instancePath+"/insertions",schemaPath:"#/properties/insertions/type",keyword:"type",params:{type: "array"},schema:schema0.properties.insertions.type,parentSchema:schema0.properties.insertions,data:data6};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid0 = _errs19 === errors;
}
if(data.output_filename !== undefined){
let data12 = data.output_filename;
const _errs36 = errors;
if(typeof data12 !== "string"){
const err34 = {instancePath:instancePath+"/output_filename",schemaPath:"#/properties/output_filename/type",keyword:"type",params:{type: "string"},schema:schema0.properties.output_filename.type,parentSchema:schema0.properties.output_filename,data:data12};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const _errs37 = errors;
var valid0 = _errs36 === errors;
}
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

export const input_attachment_inspect = validate1;
const schema1 = {"type":"object","required":["attachment_id"],"properties":{"attachment_id":{"type":"string"},"find":{"type":"string","minLength":1,"maxLength":1000},"page":{"type":"integer","minimum":1,"maximum":9007199254740991}},"additionalProperties":false};
const func0 = require("ajv/dist/runtime/ucs2length").default;

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema1.required,parentSchema:schema1,data};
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
if(!(((key0 === "attachment_id") || (key0 === "find")) || (key0 === "page"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema1.properties.attachment_id.type,parentSchema:schema1.properties.attachment_id,data:data0};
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
if(data.find !== undefined){
let data1 = data.find;
const _errs4 = errors;
const _errs5 = errors;
if(typeof data1 === "string"){
if(data1.length > 2000){
const err3 = {instancePath:instancePath+"/find",schemaPath:"#/properties/find/maxLength",keyword:"maxLength",params:{limit: 1000},schema:1000,parentSchema:schema1.properties.find,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
else {
if(func0(data1) > 1000){
const err4 = {instancePath:instancePath+"/find",schemaPath:"#/properties/find/maxLength",keyword:"maxLength",params:{limit: 1000},schema:1000,parentSchema:schema1.properties.find,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data1.length < 2){
if(func0(data1) < 1){
const err5 = {instancePath:instancePath+"/find",schemaPath:"#/properties/find/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema1.properties.find,data:data1};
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
const err6 = {instancePath:instancePath+"/find",schemaPath:"#/properties/find/type",keyword:"type",params:{type: "string"},schema:schema1.properties.find.type,parentSchema:schema1.properties.find,data:data1};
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
if(data.page !== undefined){
let data2 = data.page;
const _errs6 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err7 = {instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type: "integer"},schema:schema1.properties.page.type,parentSchema:schema1.properties.page,data:data2};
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
const err8 = {instancePath:instancePath+"/page",schemaPath:"#/properties/page/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema1.properties.page,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2 < 1 || isNaN(data2)){
const err9 = {instancePath:instancePath+"/page",schemaPath:"#/properties/page/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema1.properties.page,data:data2};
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
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema1.type,parentSchema:schema1,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate1.errors = vErrors;
return errors === 0;
}

export const input_attachment_pdf_form_fill = validate2;
const schema2 = {"type":"object","required":["attachment_id","fields"],"properties":{"attachment_id":{"type":"string"},"fields":{"type":"array","minItems":1,"maxItems":25,"items":{"type":"object","required":["name","value"],"properties":{"name":{"type":"string"},"value":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"array","items":{"type":"string"}}]}},"additionalProperties":false}},"flatten":{"type":"boolean"},"output_filename":{"type":"string"}},"additionalProperties":false};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema2.required,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.fields === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fields"},schema:schema2.required,parentSchema:schema2,data};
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
if(!((((key0 === "attachment_id") || (key0 === "fields")) || (key0 === "flatten")) || (key0 === "output_filename"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema2.properties.attachment_id.type,parentSchema:schema2.properties.attachment_id,data:data0};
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
if(data.fields !== undefined){
let data1 = data.fields;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 25){
const err4 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/maxItems",keyword:"maxItems",params:{limit: 25},schema:25,parentSchema:schema2.properties.fields,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema2.properties.fields,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5025){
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
if(data2.name === undefined){
const err6 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema2.properties.fields.items.required,parentSchema:schema2.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.value === undefined){
const err7 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/required",keyword:"required",params:{missingProperty: "value"},schema:schema2.properties.fields.items.required,parentSchema:schema2.properties.fields.items,data:data2};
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
if(!((key1 === "name") || (key1 === "value"))){
if(!(errors < most2)){
break;
}
const err8 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema2.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data2.name !== undefined){
let data3 = data2.name;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/fields/" + i0+"/name",schemaPath:"#/properties/fields/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema2.properties.fields.items.properties.name.type,parentSchema:schema2.properties.fields.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs10 = errors;
var valid3 = _errs9 === errors;
}
if(data2.value !== undefined){
let data4 = data2.value;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 !== "string"){
let valid4 = false;
var _valid0 = false;
if(!(typeof data4 !== "string")){
const _errs13 = errors;
if(typeof data4 !== "string"){
const err10 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema2.properties.fields.items.properties.value.anyOf[0].type,parentSchema:schema2.properties.fields.items.properties.value.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs14 = errors;
var _valid0 = _errs13 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
var _valid0 = false;
if(!(typeof data4 !== "boolean")){
const _errs15 = errors;
if(typeof data4 !== "boolean"){
const err11 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/1/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.fields.items.properties.value.anyOf[1].type,parentSchema:schema2.properties.fields.items.properties.value.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs16 = errors;
var _valid0 = _errs15 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
var _valid0 = false;
if(!(!(Array.isArray(data4)))){
const _errs17 = errors;
const _errs18 = errors;
if(Array.isArray(data4)){
const most3 = errors + 5000;
if(true){
let valid6 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data5 = data4[i1];
const _errs19 = errors;
if(typeof data5 !== "string"){
const err12 = {instancePath:instancePath+"/fields/" + i0+"/value/" + i1,schemaPath:"#/properties/fields/items/properties/value/anyOf/2/items/type",keyword:"type",params:{type: "string"},schema:schema2.properties.fields.items.properties.value.anyOf[2].items.type,parentSchema:schema2.properties.fields.items.properties.value.anyOf[2].items,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs20 = errors;
var valid5 = _errs19 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err13 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/2/type",keyword:"type",params:{type: "array"},schema:schema2.properties.fields.items.properties.value.anyOf[2].type,parentSchema:schema2.properties.fields.items.properties.value.anyOf[2],data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var _valid0 = _errs17 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
}
}
}
if(!valid4){
const err14 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf",keyword:"anyOf",params:{},schema:schema2.properties.fields.items.properties.value.anyOf,parentSchema:schema2.properties.fields.items.properties.value,data:data4};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
errors = _errs12;
if(vErrors !== null){
if(_errs12){
vErrors.length = _errs12;
}
else {
vErrors = null;
}
}
}
}
var valid3 = _errs11 === errors;
}
}
else {
const err15 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "object"},schema:schema2.properties.fields.items.type,parentSchema:schema2.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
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
const err16 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema2.properties.fields.type,parentSchema:schema2.properties.fields,data:data1};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.flatten !== undefined){
let data6 = data.flatten;
const _errs21 = errors;
if(typeof data6 !== "boolean"){
const err17 = {instancePath:instancePath+"/flatten",schemaPath:"#/properties/flatten/type",keyword:"type",params:{type: "boolean"},schema:schema2.properties.flatten.type,parentSchema:schema2.properties.flatten,data:data6};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs22 = errors;
var valid0 = _errs21 === errors;
}
if(data.output_filename !== undefined){
let data7 = data.output_filename;
const _errs23 = errors;
if(typeof data7 !== "string"){
const err18 = {instancePath:instancePath+"/output_filename",schemaPath:"#/properties/output_filename/type",keyword:"type",params:{type: "string"},schema:schema2.properties.output_filename.type,parentSchema:schema2.properties.output_filename,data:data7};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs24 = errors;
var valid0 = _errs23 === errors;
}
}
else {
const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema2.type,parentSchema:schema2,data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
validate2.errors = vErrors;
return errors === 0;
}

export const input_attachment_pdf_form_get = validate3;
const schema3 = {"type":"object","required":["attachment_id"],"properties":{"attachment_id":{"type":"string"}},"additionalProperties":false};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema3.required,parentSchema:schema3,data};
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
if(!(key0 === "attachment_id")){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema3.properties.attachment_id.type,parentSchema:schema3.properties.attachment_id,data:data0};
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

export const input_attachment_pdf_form_save = validate4;
const schema4 = {"type":"object","required":["attachment_id","fields"],"properties":{"attachment_id":{"type":"string"},"fields":{"type":"array","maxItems":2000,"items":{"type":"object","required":["name","value"],"properties":{"name":{"type":"string"},"value":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"array","items":{"type":"string"}}]}},"additionalProperties":false}},"flatten":{"type":"boolean"},"output_filename":{"type":"string"}},"additionalProperties":false};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema4.required,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.fields === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fields"},schema:schema4.required,parentSchema:schema4,data};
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
if(!((((key0 === "attachment_id") || (key0 === "fields")) || (key0 === "flatten")) || (key0 === "output_filename"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema4.properties.attachment_id.type,parentSchema:schema4.properties.attachment_id,data:data0};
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
if(data.fields !== undefined){
let data1 = data.fields;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 2000){
const err4 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/maxItems",keyword:"maxItems",params:{limit: 2000},schema:2000,parentSchema:schema4.properties.fields,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 7000){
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
if(data2.name === undefined){
const err5 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/required",keyword:"required",params:{missingProperty: "name"},schema:schema4.properties.fields.items.required,parentSchema:schema4.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data2.value === undefined){
const err6 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/required",keyword:"required",params:{missingProperty: "value"},schema:schema4.properties.fields.items.required,parentSchema:schema4.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs8 = errors;
const most2 = errors + 5000;
for(const key1 in data2){
if(!((key1 === "name") || (key1 === "value"))){
if(!(errors < most2)){
break;
}
const err7 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema4.properties.fields.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data2.name !== undefined){
let data3 = data2.name;
const _errs9 = errors;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/fields/" + i0+"/name",schemaPath:"#/properties/fields/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema4.properties.fields.items.properties.name.type,parentSchema:schema4.properties.fields.items.properties.name,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const _errs10 = errors;
var valid3 = _errs9 === errors;
}
if(data2.value !== undefined){
let data4 = data2.value;
const _errs11 = errors;
const _errs12 = errors;
if(typeof data4 !== "string"){
let valid4 = false;
var _valid0 = false;
if(!(typeof data4 !== "string")){
const _errs13 = errors;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/0/type",keyword:"type",params:{type: "string"},schema:schema4.properties.fields.items.properties.value.anyOf[0].type,parentSchema:schema4.properties.fields.items.properties.value.anyOf[0],data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs14 = errors;
var _valid0 = _errs13 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
var _valid0 = false;
if(!(typeof data4 !== "boolean")){
const _errs15 = errors;
if(typeof data4 !== "boolean"){
const err10 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/1/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.fields.items.properties.value.anyOf[1].type,parentSchema:schema4.properties.fields.items.properties.value.anyOf[1],data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs16 = errors;
var _valid0 = _errs15 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
var _valid0 = false;
if(!(!(Array.isArray(data4)))){
const _errs17 = errors;
const _errs18 = errors;
if(Array.isArray(data4)){
const most3 = errors + 5000;
if(true){
let valid6 = true;
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(errors < most3)){
break;
}
let data5 = data4[i1];
const _errs19 = errors;
if(typeof data5 !== "string"){
const err11 = {instancePath:instancePath+"/fields/" + i0+"/value/" + i1,schemaPath:"#/properties/fields/items/properties/value/anyOf/2/items/type",keyword:"type",params:{type: "string"},schema:schema4.properties.fields.items.properties.value.anyOf[2].items.type,parentSchema:schema4.properties.fields.items.properties.value.anyOf[2].items,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
const _errs20 = errors;
var valid5 = _errs19 === errors;
if(!valid5){
valid6 = false;
}
}
}
}
else {
const err12 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf/2/type",keyword:"type",params:{type: "array"},schema:schema4.properties.fields.items.properties.value.anyOf[2].type,parentSchema:schema4.properties.fields.items.properties.value.anyOf[2],data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
var _valid0 = _errs17 === errors;
}
valid4 = valid4 || _valid0;
if(!valid4){
}
}
}
if(!valid4){
const err13 = {instancePath:instancePath+"/fields/" + i0+"/value",schemaPath:"#/properties/fields/items/properties/value/anyOf",keyword:"anyOf",params:{},schema:schema4.properties.fields.items.properties.value.anyOf,parentSchema:schema4.properties.fields.items.properties.value,data:data4};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
errors = _errs12;
if(vErrors !== null){
if(_errs12){
vErrors.length = _errs12;
}
else {
vErrors = null;
}
}
}
}
var valid3 = _errs11 === errors;
}
}
else {
const err14 = {instancePath:instancePath+"/fields/" + i0,schemaPath:"#/properties/fields/items/type",keyword:"type",params:{type: "object"},schema:schema4.properties.fields.items.type,parentSchema:schema4.properties.fields.items,data:data2};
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
const err15 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "array"},schema:schema4.properties.fields.type,parentSchema:schema4.properties.fields,data:data1};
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
if(data.flatten !== undefined){
let data6 = data.flatten;
const _errs21 = errors;
if(typeof data6 !== "boolean"){
const err16 = {instancePath:instancePath+"/flatten",schemaPath:"#/properties/flatten/type",keyword:"type",params:{type: "boolean"},schema:schema4.properties.flatten.type,parentSchema:schema4.properties.flatten,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs22 = errors;
var valid0 = _errs21 === errors;
}
if(data.output_filename !== undefined){
let data7 = data.output_filename;
const _errs23 = errors;
if(typeof data7 !== "string"){
const err17 = {instancePath:instancePath+"/output_filename",schemaPath:"#/properties/output_filename/type",keyword:"type",params:{type: "string"},schema:schema4.properties.output_filename.type,parentSchema:schema4.properties.output_filename,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs24 = errors;
var valid0 = _errs23 === errors;
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema4.type,parentSchema:schema4,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate4.errors = vErrors;
return errors === 0;
}

export const input_attachment_pdf_overlay = validate5;
const schema5 = {"type":"object","required":["attachment_id","operations"],"properties":{"attachment_id":{"type":"string"},"operations":{"type":"array","minItems":1,"maxItems":25,"items":{"type":"object","required":["page","x","y","width","height","text","mode"],"properties":{"page":{"type":"integer","minimum":1,"maximum":9007199254740991},"x":{"type":"number"},"y":{"type":"number"},"width":{"type":"number","exclusiveMinimum":0},"height":{"type":"number","exclusiveMinimum":0},"text":{"type":"string"},"mode":{"type":"string","enum":["replace","overlay"]},"expected_text":{"type":"string"},"font_size":{"type":"number","exclusiveMinimum":0}},"additionalProperties":false}},"output_filename":{"type":"string"}},"additionalProperties":false};
const func2 = Object.prototype.hasOwnProperty;

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema5.required,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.operations === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "operations"},schema:schema5.required,parentSchema:schema5,data};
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
if(!(((key0 === "attachment_id") || (key0 === "operations")) || (key0 === "output_filename"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema5.properties.attachment_id.type,parentSchema:schema5.properties.attachment_id,data:data0};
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
if(data.operations !== undefined){
let data1 = data.operations;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 25){
const err4 = {instancePath:instancePath+"/operations",schemaPath:"#/properties/operations/maxItems",keyword:"maxItems",params:{limit: 25},schema:25,parentSchema:schema5.properties.operations,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/operations",schemaPath:"#/properties/operations/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema5.properties.operations,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5025){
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
if(data2.page === undefined){
const err6 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "page"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.x === undefined){
const err7 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "x"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data2.y === undefined){
const err8 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "y"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2.width === undefined){
const err9 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "width"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2.height === undefined){
const err10 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "height"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data2.text === undefined){
const err11 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "text"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data2.mode === undefined){
const err12 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/required",keyword:"required",params:{missingProperty: "mode"},schema:schema5.properties.operations.items.required,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs8 = errors;
const most2 = errors + 5000;
for(const key1 in data2){
if(!(func2.call(schema5.properties.operations.items.properties, key1))){
if(!(errors < most2)){
break;
}
const err13 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data2.page !== undefined){
let data3 = data2.page;
const _errs9 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err14 = {instancePath:instancePath+"/operations/" + i0+"/page",schemaPath:"#/properties/operations/items/properties/page/type",keyword:"type",params:{type: "integer"},schema:schema5.properties.operations.items.properties.page.type,parentSchema:schema5.properties.operations.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs10 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err15 = {instancePath:instancePath+"/operations/" + i0+"/page",schemaPath:"#/properties/operations/items/properties/page/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema5.properties.operations.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err16 = {instancePath:instancePath+"/operations/" + i0+"/page",schemaPath:"#/properties/operations/items/properties/page/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema5.properties.operations.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
var valid3 = _errs9 === errors;
}
if(data2.x !== undefined){
let data4 = data2.x;
const _errs11 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err17 = {instancePath:instancePath+"/operations/" + i0+"/x",schemaPath:"#/properties/operations/items/properties/x/type",keyword:"type",params:{type: "number"},schema:schema5.properties.operations.items.properties.x.type,parentSchema:schema5.properties.operations.items.properties.x,data:data4};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
const _errs12 = errors;
var valid3 = _errs11 === errors;
}
if(data2.y !== undefined){
let data5 = data2.y;
const _errs13 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err18 = {instancePath:instancePath+"/operations/" + i0+"/y",schemaPath:"#/properties/operations/items/properties/y/type",keyword:"type",params:{type: "number"},schema:schema5.properties.operations.items.properties.y.type,parentSchema:schema5.properties.operations.items.properties.y,data:data5};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const _errs14 = errors;
var valid3 = _errs13 === errors;
}
if(data2.width !== undefined){
let data6 = data2.width;
const _errs15 = errors;
const _errs16 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 <= 0 || isNaN(data6)){
const err19 = {instancePath:instancePath+"/operations/" + i0+"/width",schemaPath:"#/properties/operations/items/properties/width/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema5.properties.operations.items.properties.width,data:data6};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/operations/" + i0+"/width",schemaPath:"#/properties/operations/items/properties/width/type",keyword:"type",params:{type: "number"},schema:schema5.properties.operations.items.properties.width.type,parentSchema:schema5.properties.operations.items.properties.width,data:data6};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid3 = _errs15 === errors;
}
if(data2.height !== undefined){
let data7 = data2.height;
const _errs17 = errors;
const _errs18 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 <= 0 || isNaN(data7)){
const err21 = {instancePath:instancePath+"/operations/" + i0+"/height",schemaPath:"#/properties/operations/items/properties/height/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema5.properties.operations.items.properties.height,data:data7};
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
const err22 = {instancePath:instancePath+"/operations/" + i0+"/height",schemaPath:"#/properties/operations/items/properties/height/type",keyword:"type",params:{type: "number"},schema:schema5.properties.operations.items.properties.height.type,parentSchema:schema5.properties.operations.items.properties.height,data:data7};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
var valid3 = _errs17 === errors;
}
if(data2.text !== undefined){
let data8 = data2.text;
const _errs19 = errors;
if(typeof data8 !== "string"){
const err23 = {instancePath:instancePath+"/operations/" + i0+"/text",schemaPath:"#/properties/operations/items/properties/text/type",keyword:"type",params:{type: "string"},schema:schema5.properties.operations.items.properties.text.type,parentSchema:schema5.properties.operations.items.properties.text,data:data8};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
const _errs20 = errors;
var valid3 = _errs19 === errors;
}
if(data2.mode !== undefined){
let data9 = data2.mode;
const _errs21 = errors;
if(typeof data9 !== "string"){
const err24 = {instancePath:instancePath+"/operations/" + i0+"/mode",schemaPath:"#/properties/operations/items/properties/mode/type",keyword:"type",params:{type: "string"},schema:schema5.properties.operations.items.properties.mode.type,parentSchema:schema5.properties.operations.items.properties.mode,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs22 = errors;
const vSchema0 = schema5.properties.operations.items.properties.mode.enum;
if(!((data9 === "replace") || (data9 === "overlay"))){
const err25 = {instancePath:instancePath+"/operations/" + i0+"/mode",schemaPath:"#/properties/operations/items/properties/mode/enum",keyword:"enum",params:{allowedValues: schema5.properties.operations.items.properties.mode.enum},schema:schema5.properties.operations.items.properties.mode.enum,parentSchema:schema5.properties.operations.items.properties.mode,data:data9};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid3 = _errs21 === errors;
}
if(data2.expected_text !== undefined){
let data10 = data2.expected_text;
const _errs23 = errors;
if(typeof data10 !== "string"){
const err26 = {instancePath:instancePath+"/operations/" + i0+"/expected_text",schemaPath:"#/properties/operations/items/properties/expected_text/type",keyword:"type",params:{type: "string"},schema:schema5.properties.operations.items.properties.expected_text.type,parentSchema:schema5.properties.operations.items.properties.expected_text,data:data10};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const _errs24 = errors;
var valid3 = _errs23 === errors;
}
if(data2.font_size !== undefined){
let data11 = data2.font_size;
const _errs25 = errors;
const _errs26 = errors;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 <= 0 || isNaN(data11)){
const err27 = {instancePath:instancePath+"/operations/" + i0+"/font_size",schemaPath:"#/properties/operations/items/properties/font_size/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema5.properties.operations.items.properties.font_size,data:data11};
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
const err28 = {instancePath:instancePath+"/operations/" + i0+"/font_size",schemaPath:"#/properties/operations/items/properties/font_size/type",keyword:"type",params:{type: "number"},schema:schema5.properties.operations.items.properties.font_size.type,parentSchema:schema5.properties.operations.items.properties.font_size,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid3 = _errs25 === errors;
}
}
else {
const err29 = {instancePath:instancePath+"/operations/" + i0,schemaPath:"#/properties/operations/items/type",keyword:"type",params:{type: "object"},schema:schema5.properties.operations.items.type,parentSchema:schema5.properties.operations.items,data:data2};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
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
const err30 = {instancePath:instancePath+"/operations",schemaPath:"#/properties/operations/type",keyword:"type",params:{type: "array"},schema:schema5.properties.operations.type,parentSchema:schema5.properties.operations,data:data1};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid0 = _errs4 === errors;
}
if(data.output_filename !== undefined){
let data12 = data.output_filename;
const _errs27 = errors;
if(typeof data12 !== "string"){
const err31 = {instancePath:instancePath+"/output_filename",schemaPath:"#/properties/output_filename/type",keyword:"type",params:{type: "string"},schema:schema5.properties.output_filename.type,parentSchema:schema5.properties.output_filename,data:data12};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs28 = errors;
var valid0 = _errs27 === errors;
}
}
else {
const err32 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema5.type,parentSchema:schema5,data};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
validate5.errors = vErrors;
return errors === 0;
}

export const input_attachment_pdf_redact = validate6;
const schema6 = {"type":"object","required":["attachment_id","redactions"],"properties":{"attachment_id":{"type":"string"},"redactions":{"type":"array","minItems":1,"maxItems":25,"items":{"type":"object","required":["page","x","y","width","height"],"properties":{"page":{"type":"integer","minimum":1,"maximum":9007199254740991},"x":{"type":"number"},"y":{"type":"number"},"width":{"type":"number","exclusiveMinimum":0},"height":{"type":"number","exclusiveMinimum":0},"expected_text":{"type":"string"}},"additionalProperties":false}},"output_filename":{"type":"string"}},"additionalProperties":false};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.attachment_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachment_id"},schema:schema6.required,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.redactions === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "redactions"},schema:schema6.required,parentSchema:schema6,data};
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
if(!(((key0 === "attachment_id") || (key0 === "redactions")) || (key0 === "output_filename"))){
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
if(data.attachment_id !== undefined){
let data0 = data.attachment_id;
const _errs2 = errors;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/attachment_id",schemaPath:"#/properties/attachment_id/type",keyword:"type",params:{type: "string"},schema:schema6.properties.attachment_id.type,parentSchema:schema6.properties.attachment_id,data:data0};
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
if(data.redactions !== undefined){
let data1 = data.redactions;
const _errs4 = errors;
const _errs5 = errors;
if(Array.isArray(data1)){
if(data1.length > 25){
const err4 = {instancePath:instancePath+"/redactions",schemaPath:"#/properties/redactions/maxItems",keyword:"maxItems",params:{limit: 25},schema:25,parentSchema:schema6.properties.redactions,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data1.length < 1){
const err5 = {instancePath:instancePath+"/redactions",schemaPath:"#/properties/redactions/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema6.properties.redactions,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const most1 = errors + 5000;
if(data1.length <= 5025){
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
if(data2.page === undefined){
const err6 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/required",keyword:"required",params:{missingProperty: "page"},schema:schema6.properties.redactions.items.required,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2.x === undefined){
const err7 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/required",keyword:"required",params:{missingProperty: "x"},schema:schema6.properties.redactions.items.required,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data2.y === undefined){
const err8 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/required",keyword:"required",params:{missingProperty: "y"},schema:schema6.properties.redactions.items.required,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data2.width === undefined){
const err9 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/required",keyword:"required",params:{missingProperty: "width"},schema:schema6.properties.redactions.items.required,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data2.height === undefined){
const err10 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/required",keyword:"required",params:{missingProperty: "height"},schema:schema6.properties.redactions.items.required,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const _errs8 = errors;
const most2 = errors + 5000;
for(const key1 in data2){
if(!((((((key1 === "page") || (key1 === "x")) || (key1 === "y")) || (key1 === "width")) || (key1 === "height")) || (key1 === "expected_text"))){
if(!(errors < most2)){
break;
}
const err11 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data2.page !== undefined){
let data3 = data2.page;
const _errs9 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err12 = {instancePath:instancePath+"/redactions/" + i0+"/page",schemaPath:"#/properties/redactions/items/properties/page/type",keyword:"type",params:{type: "integer"},schema:schema6.properties.redactions.items.properties.page.type,parentSchema:schema6.properties.redactions.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs10 = errors;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err13 = {instancePath:instancePath+"/redactions/" + i0+"/page",schemaPath:"#/properties/redactions/items/properties/page/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},schema:9007199254740991,parentSchema:schema6.properties.redactions.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err14 = {instancePath:instancePath+"/redactions/" + i0+"/page",schemaPath:"#/properties/redactions/items/properties/page/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema6.properties.redactions.items.properties.page,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var valid3 = _errs9 === errors;
}
if(data2.x !== undefined){
let data4 = data2.x;
const _errs11 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err15 = {instancePath:instancePath+"/redactions/" + i0+"/x",schemaPath:"#/properties/redactions/items/properties/x/type",keyword:"type",params:{type: "number"},schema:schema6.properties.redactions.items.properties.x.type,parentSchema:schema6.properties.redactions.items.properties.x,data:data4};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs12 = errors;
var valid3 = _errs11 === errors;
}
if(data2.y !== undefined){
let data5 = data2.y;
const _errs13 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err16 = {instancePath:instancePath+"/redactions/" + i0+"/y",schemaPath:"#/properties/redactions/items/properties/y/type",keyword:"type",params:{type: "number"},schema:schema6.properties.redactions.items.properties.y.type,parentSchema:schema6.properties.redactions.items.properties.y,data:data5};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
const _errs14 = errors;
var valid3 = _errs13 === errors;
}
if(data2.width !== undefined){
let data6 = data2.width;
const _errs15 = errors;
const _errs16 = errors;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 <= 0 || isNaN(data6)){
const err17 = {instancePath:instancePath+"/redactions/" + i0+"/width",schemaPath:"#/properties/redactions/items/properties/width/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema6.properties.redactions.items.properties.width,data:data6};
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
const err18 = {instancePath:instancePath+"/redactions/" + i0+"/width",schemaPath:"#/properties/redactions/items/properties/width/type",keyword:"type",params:{type: "number"},schema:schema6.properties.redactions.items.properties.width.type,parentSchema:schema6.properties.redactions.items.properties.width,data:data6};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
var valid3 = _errs15 === errors;
}
if(data2.height !== undefined){
let data7 = data2.height;
const _errs17 = errors;
const _errs18 = errors;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 <= 0 || isNaN(data7)){
const err19 = {instancePath:instancePath+"/redactions/" + i0+"/height",schemaPath:"#/properties/redactions/items/properties/height/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema6.properties.redactions.items.properties.height,data:data7};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/redactions/" + i0+"/height",schemaPath:"#/properties/redactions/items/properties/height/type",keyword:"type",params:{type: "number"},schema:schema6.properties.redactions.items.properties.height.type,parentSchema:schema6.properties.redactions.items.properties.height,data:data7};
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
if(data2.expected_text !== undefined){
let data8 = data2.expected_text;
const _errs19 = errors;
if(typeof data8 !== "string"){
const err21 = {instancePath:instancePath+"/redactions/" + i0+"/expected_text",schemaPath:"#/properties/redactions/items/properties/expected_text/type",keyword:"type",params:{type: "string"},schema:schema6.properties.redactions.items.properties.expected_text.type,parentSchema:schema6.properties.redactions.items.properties.expected_text,data:data8};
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
}
else {
const err22 = {instancePath:instancePath+"/redactions/" + i0,schemaPath:"#/properties/redactions/items/type",keyword:"type",params:{type: "object"},schema:schema6.properties.redactions.items.type,parentSchema:schema6.properties.redactions.items,data:data2};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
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
const err23 = {instancePath:instancePath+"/redactions",schemaPath:"#/properties/redactions/type",keyword:"type",params:{type: "array"},schema:schema6.properties.redactions.type,parentSchema:schema6.properties.redactions,data:data1};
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
if(data.output_filename !== undefined){
let data9 = data.output_filename;
const _errs21 = errors;
if(typeof data9 !== "string"){
const err24 = {instancePath:instancePath+"/output_filename",schemaPath:"#/properties/output_filename/type",keyword:"type",params:{type: "string"},schema:schema6.properties.output_filename.type,parentSchema:schema6.properties.output_filename,data:data9};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs22 = errors;
var valid0 = _errs21 === errors;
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
validate6.errors = vErrors;
return errors === 0;
}

export const input_attachment_pptx_replace = input_attachment_docx_replace;
export const input_attachment_xlsx_replace = input_attachment_docx_replace;
