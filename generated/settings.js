// Generated from the catalog by `svc generate`. Do not edit.
import { formats as inputFormats, requireHelper as require } from "svc/validator-support";

// A setting's URL is there to be connected to, so it is whatever `URL` takes.
const formats = { ...inputFormats, uri: (text) => URL.canParse(text) };

export const setting_SVC_MODEL = validate0;
const schema0 = {"type":"string"};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate0.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
}
validate0.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_PROVIDER = validate1;
const schema1 = {"type":"string","enum":["openai-compatible","openai","google","anthropic"],"default":"openai-compatible"};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate1.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
const _errs0 = errors;
const vSchema0 = schema1.enum;
if(!((((data === "openai-compatible") || (data === "openai")) || (data === "google")) || (data === "anthropic"))){
validate1.errors = [{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema1.enum}}];
return false;
}
else {
}
if(errors === 0){
}
validate1.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_URL = validate2;
const schema2 = {"type":"string","format":"uri","pattern":"^https?://[^/?#@]+(?:/[^?#]*)?$"};
const formats0 = formats.uri;
const pattern0 = new RegExp("^https?://[^/?#@]+(?:/[^?#]*)?$", "u");

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
}
if(errors === 0){
if(typeof data === "string"){
if(!pattern0.test(data)){
validate2.errors = [{instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^https?://[^/?#@]+(?:/[^?#]*)?$"}}];
return false;
}
else {
if(!(formats0(data))){
validate2.errors = [{instancePath,schemaPath:"#/format",keyword:"format",params:{format: "uri"}}];
return false;
}
else {
}
}
}
else {
validate2.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
if(errors === 0){
}
}
}
validate2.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_KEY = validate3;
const schema3 = {"type":"string"};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate3.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
}
validate3.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_CONTEXT = validate4;
const schema4 = {"type":"integer","minimum":4096,"maximum":100000000,"default":32768};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate4.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 100000000 || isNaN(data)){
validate4.errors = [{instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100000000}}];
return false;
}
else {
if(data < 4096 || isNaN(data)){
validate4.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 4096}}];
return false;
}
else {
}
}
}
if(errors === 0){
}
}
validate4.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_RETRY_SECONDS = validate5;
const schema5 = {"type":"integer","minimum":0,"maximum":604800,"default":3600};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate5.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 604800 || isNaN(data)){
validate5.errors = [{instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800}}];
return false;
}
else {
if(data < 0 || isNaN(data)){
validate5.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
}
}
}
if(errors === 0){
}
}
validate5.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_INPUT_PRICE = validate6;
const schema6 = {"type":"number","minimum":0,"exclusiveMaximum":1000000000000,"default":300};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate6.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
if(data >= 1000000000000 || isNaN(data)){
validate6.errors = [{instancePath,schemaPath:"#/exclusiveMaximum",keyword:"exclusiveMaximum",params:{comparison: "<", limit: 1000000000000}}];
return false;
}
else {
}
}
}
else {
validate6.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"}}];
return false;
}
if(errors === 0){
}
}
validate6.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_CACHE_READ_PRICE = validate7;
const schema7 = {"type":"number","minimum":0,"exclusiveMaximum":1000000000000};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate7.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
if(data >= 1000000000000 || isNaN(data)){
validate7.errors = [{instancePath,schemaPath:"#/exclusiveMaximum",keyword:"exclusiveMaximum",params:{comparison: "<", limit: 1000000000000}}];
return false;
}
else {
}
}
}
else {
validate7.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"}}];
return false;
}
if(errors === 0){
}
}
validate7.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_CACHE_WRITE_PRICE = validate8;
const schema8 = {"type":"number","minimum":0,"exclusiveMaximum":1000000000000};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate8.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
if(data >= 1000000000000 || isNaN(data)){
validate8.errors = [{instancePath,schemaPath:"#/exclusiveMaximum",keyword:"exclusiveMaximum",params:{comparison: "<", limit: 1000000000000}}];
return false;
}
else {
}
}
}
else {
validate8.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"}}];
return false;
}
if(errors === 0){
}
}
validate8.errors = vErrors;
return errors === 0;
}

export const setting_SVC_MODEL_OUTPUT_PRICE = validate9;
const schema9 = {"type":"number","minimum":0,"exclusiveMaximum":1000000000000,"default":1500};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate9.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
if(data >= 1000000000000 || isNaN(data)){
validate9.errors = [{instancePath,schemaPath:"#/exclusiveMaximum",keyword:"exclusiveMaximum",params:{comparison: "<", limit: 1000000000000}}];
return false;
}
else {
}
}
}
else {
validate9.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "number"}}];
return false;
}
if(errors === 0){
}
}
validate9.errors = vErrors;
return errors === 0;
}

export const setting_SVC_CLAMD_URL = validate10;
const schema10 = {"type":"string","format":"uri","pattern":"^(?:tcp://[^/?#@]+/?|unix:///[^?#]+)$"};
const pattern1 = new RegExp("^(?:tcp://[^/?#@]+/?|unix:///[^?#]+)$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
}
if(errors === 0){
if(typeof data === "string"){
if(!pattern1.test(data)){
validate10.errors = [{instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^(?:tcp://[^/?#@]+/?|unix:///[^?#]+)$"}}];
return false;
}
else {
if(!(formats0(data))){
validate10.errors = [{instancePath,schemaPath:"#/format",keyword:"format",params:{format: "uri"}}];
return false;
}
else {
}
}
}
else {
validate10.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
if(errors === 0){
}
}
}
validate10.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_URL = validate11;
const schema11 = {"type":"string","format":"uri","pattern":"^https?://[^/?#@]+(?:/[^?#]*)?$"};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
}
if(errors === 0){
if(typeof data === "string"){
if(!pattern0.test(data)){
validate11.errors = [{instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^https?://[^/?#@]+(?:/[^?#]*)?$"}}];
return false;
}
else {
if(!(formats0(data))){
validate11.errors = [{instancePath,schemaPath:"#/format",keyword:"format",params:{format: "uri"}}];
return false;
}
else {
}
}
}
else {
validate11.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
if(errors === 0){
}
}
}
validate11.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_MODEL = validate12;
const schema12 = {"type":"string","default":"whisper-1"};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate12.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
}
validate12.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_KEY = validate13;
const schema13 = {"type":"string"};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate13.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
}
validate13.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_MAX_MB = validate14;
const schema14 = {"type":"integer","minimum":0,"maximum":9007199254740991};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate14.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 9007199254740991 || isNaN(data)){
validate14.errors = [{instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991}}];
return false;
}
else {
if(data < 0 || isNaN(data)){
validate14.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
}
}
}
if(errors === 0){
}
}
validate14.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_MAX_SECONDS = validate15;
const schema15 = {"type":"integer","minimum":0,"maximum":9007199254740991};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate15.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"}}];
return false;
}
const _errs0 = errors;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 9007199254740991 || isNaN(data)){
validate15.errors = [{instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991}}];
return false;
}
else {
if(data < 0 || isNaN(data)){
validate15.errors = [{instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0}}];
return false;
}
else {
}
}
}
if(errors === 0){
}
}
validate15.errors = vErrors;
return errors === 0;
}

export const setting_SVC_TRANSCRIPTION_FORMATS = validate16;
const schema16 = {"type":"string","pattern":"^[a-z0-9]+(?:, ?[a-z0-9]+)*$"};
const pattern3 = new RegExp("^[a-z0-9]+(?:, ?[a-z0-9]+)*$", "u");

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === 0){
if(typeof data === "string"){
if(!pattern3.test(data)){
validate16.errors = [{instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:, ?[a-z0-9]+)*$"}}];
return false;
}
else {
}
}
else {
validate16.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"}}];
return false;
}
if(errors === 0){
}
}
validate16.errors = vErrors;
return errors === 0;
}
